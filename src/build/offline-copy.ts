import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import ts from 'typescript';
import { injectManifest } from 'workbox-build';
import { builtFiles } from './built-files.ts';
import { gamesByFile } from './files-by-game.ts';

/** A built site and the dev server may take turns on one port. This ends the built site's worker, which would hide the other. */
const RETIRING_WORKER = 'oninstall = () => skipWaiting(); onactivate = () => registration.unregister();';

async function writeWorker(site: string, release: string): Promise<void> {
  const games = gamesByFile(builtFiles(site));
  const worker = join(site, 'sw.js');
  const { outputText } = ts.transpileModule(readFileSync('src/offline/service-worker.ts', 'utf8'), {
    compilerOptions: { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.Preserve, removeComments: true },
  });
  const source = join(site, 'sw.source.js');
  writeFileSync(source, `const RELEASE = '${release}';\n${outputText.replace('export {};', '')}`);
  const { warnings } = await injectManifest({
    swSrc: source,
    swDest: worker,
    globDirectory: site,
    globPatterns: ['**/*'],
    manifestTransforms: [
      (entries) => ({
        manifest: entries.flatMap(({ url, size }) => {
          const needing = games.get(url);
          return needing ? { url: url.replace(/index\.html$/, ''), revision: null, size, games: [...needing] } : [];
        }),
      }),
    ],
  });
  rmSync(source);
  if (warnings.length > 0) throw new Error(`Offline copy: ${warnings.join('\n')}`);
}

/** Writes the service worker with its list of files. List it after the search files, so that it sees them. */
export const offlineCopy = (release: string): AstroIntegration => ({
  name: 'offline-copy',
  hooks: {
    'astro:server:setup': ({ server }) => {
      server.middlewares.use(({ url }, response, next) =>
        url?.endsWith('/sw.js') ? response.setHeader('Content-Type', 'text/javascript').end(RETIRING_WORKER) : next(),
      );
    },
    'astro:build:done': ({ dir }) => writeWorker(fileURLToPath(dir), release),
  },
});
