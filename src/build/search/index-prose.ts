import { createIndex } from 'pagefind';
import type { BookPage } from './read-page.ts';

/** Pagefind also writes its stock interfaces and a runtime for unknown languages, which the site never loads. */
const UNUSED = /-ui\.|highlight|wasm\.unknown/;

function checked<T extends { errors: string[] }>(response: T): T {
  if (response.errors.length > 0) throw new Error(`Pagefind: ${response.errors.join('\n')}`);
  return response;
}

/** Pagefind's files for these pages, by path. */
export async function indexProse(pages: readonly BookPage[]): Promise<[path: string, content: Uint8Array][]> {
  // With the signs kept, 1D6+2 and 2D6−2 are words. Tables make poor excerpts, and the answers cover them.
  const { index } = checked(await createIndex({ includeCharacters: '+−', excludeSelectors: ['svg', 'table'] }));
  if (!index) throw new Error('Pagefind did not start');
  for (const { address, html } of pages) checked(await index.addHTMLFile({ url: address, content: html }));
  const { files } = checked(await index.getFiles());
  await index.deleteIndex();
  return files
    .filter(({ path }) => !UNUSED.test(path))
    .map(({ path, content }) => [path.replaceAll('\\', '/'), content]);
}
