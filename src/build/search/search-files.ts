import { mkdir, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { close } from 'pagefind';
import { bookOf } from '../../search/book.ts';
import { builtFiles } from '../built-files.ts';
import { checkCues } from './cues.ts';
import { indexAnswers } from './index-answers.ts';
import { indexProse } from './index-prose.ts';
import { readPage } from './read-page.ts';

type Rendered = readonly (readonly [address: string, html: string])[];
type Files = Map<string, string | Uint8Array>;

/** Every game's search files, by their paths within the search folder. */
async function filesFor(rendered: Rendered): Promise<Files> {
  const games = Map.groupBy(
    rendered.flatMap(([address, html]) => readPage(address, html) ?? []),
    ({ game }) => game,
  );
  const files: Files = new Map();
  try {
    for (const [game, pages] of games) {
      const { index, text } = indexAnswers(pages, [...games.keys()].sort());
      if (game === 'lazarus') checkCues(bookOf([{ index, text }]));
      files.set(`${game}/answers.json`, JSON.stringify(index));
      files.set(`${game}/text.json`, JSON.stringify(text));
      for (const [path, content] of await indexProse(pages)) files.set(`${game}/${path}`, content);
    }
  } finally {
    await close();
  }
  return files;
}

/** The dev server has no built pages to read, so it is asked for each page of its sitemap. */
async function crawl(home: URL): Promise<Rendered> {
  const read = async (address: string): Promise<string> => (await fetch(new URL(`.${address}`, home))).text();
  const listed = [...(await read('/sitemap.xml')).matchAll(/<loc>(.+?)<\/loc>/g)];
  const addresses = listed.map(([, url = '']) => new URL(url).pathname.slice(home.pathname.length - 1));
  return Promise.all(addresses.map(async (address) => [address, await read(address)] as const));
}

/** Makes the answer index and Pagefind's index from the rendered pages: after a build, or on request in development. */
export function searchFiles(release: string): AstroIntegration {
  const folder = `_astro/search-${release}/`;
  return {
    name: 'search-files',
    hooks: {
      'astro:server:setup': ({ server }) => {
        let files: Promise<Files> | undefined;
        server.watcher.on('all', (_event, file) => {
          if (/\.(mdx|tsx?|astro)$/.test(file)) files = undefined;
        });
        server.middlewares.use(({ url = '' }, response, next) => {
          const path = url.split('?')[0]?.split(folder)[1];
          const { local = [], network = [] } = server.resolvedUrls ?? {};
          const home = local[0] ?? network[0];
          if (!path || !home) return next();
          files ??= crawl(new URL(home)).then(filesFor);
          files.then((made) => {
            if (!made.has(path)) return next();
            if (path.endsWith('.js')) response.setHeader('Content-Type', 'text/javascript');
            response.end(made.get(path));
          }, next);
        });
      },
      'astro:build:done': async ({ dir }) => {
        const rendered = [...builtFiles(fileURLToPath(dir))]
          .filter(([path]) => path.endsWith('index.html'))
          .map(([path, html]) => [`/${path.replace(/index\.html$/, '')}`, html] as const);
        for (const [path, content] of await filesFor(rendered)) {
          const file = new URL(folder + path, dir);
          await mkdir(new URL('.', file), { recursive: true });
          await writeFile(file, content);
        }
      },
    },
  };
}
