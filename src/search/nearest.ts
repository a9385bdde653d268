import type { Book } from './book.ts';
import { slipsBetween } from './spelling.ts';
import type { QueryTerm } from './term.ts';
import { wordsOf } from './words.ts';

const LONGEST = 20;
const MOST_NAMES = 4;

function distance(name: string, { pattern, typed }: QueryTerm): number {
  const word = typed.slice(0, LONGEST);
  const slips = wordsOf(name).map((other) => slipsBetween(word, other) / Math.max(other.length, word.length));
  return pattern.test(name) ? 0 : Math.min(...slips);
}

/** Names to offer when nothing matches: those that hold a word of the query, or a word spelt most like one. */
export function nearestNames(terms: readonly QueryTerm[], { entries }: Book): string[] {
  const asked = terms.filter(({ hint }) => !hint).slice(0, 2);
  return [...new Set(entries.map(({ title }) => title))]
    .filter((name) => name.length < LONGEST)
    .map((name) => ({ name, far: Math.min(1, ...asked.map((term) => distance(name, term))) + name.length / 100 }))
    .sort((a, b) => a.far - b.far)
    .slice(0, MOST_NAMES)
    .map(({ name }) => name);
}
