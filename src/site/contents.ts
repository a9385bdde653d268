import { type CollectionEntry, getCollection } from 'astro:content';
import { PART_IDS } from './parts.ts';

export type Page = CollectionEntry<'book'>;

export const addressOf = (page: Page): string => `/${page.id}/`;

/** The other game that a page belongs to, such as "rogue-matter". */
export const gameOf = (page: Page): string | undefined => /^other-games\/([^/]+)/.exec(page.id)?.[1];

/** Every page, in reading order. */
export const allPages = async (): Promise<Page[]> =>
  (await getCollection('book')).sort(
    (a, b) => PART_IDS.indexOf(a.data.part) - PART_IDS.indexOf(b.data.part) || a.data.order - b.data.order,
  );

/** The pages that are read in a run with this one: all of Lazarus, or all of one other game. */
export async function volumeOf(page?: Page): Promise<Page[]> {
  const game = page && gameOf(page);
  return (await allPages()).filter((other) => (game ? gameOf(other) === game : other.data.part !== 'other-games'));
}
