import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import ts from 'typescript';
import { injectManifest } from 'workbox-build';
import { builtFiles } from './built-files.ts';
import { type GamesByFile, gamesByFile } from './files-by-game.ts';
import { packPages } from './page-pack.ts';

/** A built site and the dev server may take turns on one port. This ends the built site's worker, which would hide the other. */
const RETIRING_WORKER = 'oninstall = () => skipWaiting(); onactivate = () => registration.unregister();';

const addressOf = (path: string): string => path.replace(/index\.html$/, '');

function writePacks(folder: string, files: ReadonlyMap<string, string>, games: GamesByFile): void {
  const pages = [...files].filter(([path]) => path.endsWith('.html'));
  mkdirSync(folder, { recursive: true });
  for (const [game, own] of Map.groupBy(pages, ([path]) => [...(games.get(path) ?? [])][0])) {
    const pack = packPages(own.map(([path, html]) => [addressOf(path), html]));
    writeFileSync(join(folder, `${game}.json`), JSON.stringify(pack));
  }
}

async function writeWorker(site: string, release: string, games: GamesByFile): Promise<void> {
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
          return needing ? { url: addressOf(url), revision: null, size, games: [...needing] } : [];
        }),
      }),
    ],
  });
  rmSync(source);
  if (warnings.length > 0) throw new Error(`Offline copy: ${warnings.join('\n')}`);
}

/** Writes the service worker with its list of files, and each game's pages in a pack. List it after the search files, so that it sees them. */
export const offlineCopy = (release: string): AstroIntegration => ({
  name: 'offline-copy',
  hooks: {
    'astro:server:setup': ({ server }) => {
      server.middlewares.use(({ url }, response, next) =>
        url?.endsWith('/sw.js') ? response.setHeader('Content-Type', 'text/javascript').end(RETIRING_WORKER) : next(),
      );
    },
    'astro:build:done': async ({ dir }) => {
      const site = fileURLToPath(dir);
      const files = builtFiles(site);
      const games = gamesByFile(files);
      await writeWorker(site, release, games);
      writePacks(join(site, `_astro/offline-${release}`), files, games);
    },
  },
});
