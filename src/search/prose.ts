import { kept } from '../dice/kept.ts';
import { folderOf } from './files.ts';
import type { QueryTerm } from './term.ts';

/** A passage that Pagefind found. */
export interface Passage {
  readonly address: string;
  readonly title: string;
  readonly trail: readonly string[];
  readonly game: string;
  readonly excerpt: string;
}

interface PagefindPage {
  readonly meta: { readonly title: string };
  readonly sub_results: readonly { readonly title: string; readonly url: string; readonly plain_excerpt: string }[];
}

interface Pagefind {
  mergeIndex(folder: string, options: object): Promise<void>;
  search(query: string): Promise<{ readonly results: readonly { data(): Promise<PagefindPage> }[] }>;
}

const MOST_PAGES = 8;
const MOST_PER_PAGE = 2;
/** Addresses stay without the base path, as those of answers do. The folder's name already tells releases apart. */
const OPTIONS = { baseUrl: '/', metaCacheTag: '0', excerptLength: 28, excerptEllipsis: '…' };

const started = new Map<string, Promise<Pagefind>>();

async function start([first = '', ...others]: readonly string[]): Promise<Pagefind> {
  const { createInstance } = await import(/* @vite-ignore */ `${folderOf(first)}pagefind.js`);
  const pagefind: Pagefind = createInstance({ ...OPTIONS, basePath: folderOf(first) });
  await Promise.all(others.map((game) => pagefind.mergeIndex(folderOf(game), OPTIONS)));
  return pagefind;
}

const textOf = (html: string): string => new DOMParser().parseFromString(html, 'text/html').body.textContent ?? '';

/**
 * The passages that hold these terms. Pagefind is given the corrected words. It shortens a word that it lacks until
 * something matches, and accepts words a page apart, so each excerpt is checked for what was asked.
 */
export async function findPassages(terms: readonly QueryTerm[], games: readonly string[]): Promise<Passage[]> {
  const asked = terms.filter(({ hint }) => !hint);
  const pagefind = kept(started, `${games}`, () => start(games));
  const { results } = await (await pagefind).search(asked.map(({ meant, typed }) => meant ?? typed).join(' '));
  const pages = await Promise.all(results.slice(0, MOST_PAGES).map((result) => result.data()));
  return pages.flatMap(({ meta, sub_results }) =>
    sub_results
      .map(({ title, url, plain_excerpt }) => ({
        address: url,
        title,
        trail: title === meta.title ? [] : [meta.title],
        game: /^\/other-games\/([^/#]+)/.exec(url)?.[1] ?? 'lazarus',
        excerpt: textOf(plain_excerpt),
      }))
      .filter(
        ({ title, excerpt }) =>
          asked.filter(({ pattern }) => pattern.test(`${title} ${excerpt}`)).length >= asked.length * 0.6,
      )
      .slice(0, MOST_PER_PAGE),
  );
}
