import { href } from '../ui/href.ts';
import type { AnswerIndex } from './answer-index.ts';

const { game = 'lazarus', release } = document.documentElement.dataset;
const fetched = new Map<string, Promise<unknown>>();

export const GAME_BEING_READ = game;

/** Where a game's search files are. The folder is named after the release, so a page never reads another's. */
export const folderOf = (game: string): string => href(`/_astro/search-${release}/${game}/`);

/** Fetches a search file once, or again if that failed. */
export function fetchOnce<T>(address: string): Promise<T> {
  const file = fetched.get(address) ?? fetch(address).then((response) => response.json());
  fetched.set(address, file);
  file.catch(() => fetched.delete(address));
  return file;
}

export const fetchAnswers = (game: string): Promise<AnswerIndex> => fetchOnce(`${folderOf(game)}answers.json`);
