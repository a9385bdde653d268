import type { Entry } from './book.ts';
import type { Weighed } from './hits.ts';
import { type QueryTerm, strengthIn } from './term.ts';
import { SMALL_WORDS, wordsOf } from './words.ts';

/** What an alias or part of a title is worth beside the whole title. */
const PART = 0.75;

const bulkOf = (text: string): number =>
  wordsOf(text).reduce((sum, word) => sum + (/^(the|an?|\d+)$/.test(word) ? 0.05 : SMALL_WORDS.has(word) ? 0.4 : 1), 0);

/** How much of a name the terms account for, from 0 to 1. */
function coverage(name: string, terms: readonly QueryTerm[]): number {
  const rest = terms.reduce((left, { everywhere }) => left.replace(everywhere, ''), name);
  return rest === name ? 0 : (1 - bulkOf(rest) / bulkOf(name)) ** 2;
}

/** How nearly the query and one of an entry's cues say the same thing. */
export function likeness({ cues }: Entry, asked: readonly Weighed[], terms: readonly QueryTerm[]): number {
  const shareIn = (cue: string): number =>
    asked.reduce((sum, { term, weight }) => sum + weight * strengthIn(cue, term), 0);
  return Math.max(0, ...cues.map((cue) => shareIn(cue) ** 1.5 * coverage(cue, terms)));
}

/** How nearly the query is one of an entry's names, or one part of a title such as "Step 3: Armour". */
export function wholeness({ title, aliases }: Entry, terms: readonly QueryTerm[]): number {
  const parts = [...title.split(/[(),:]| and | or /), ...aliases].filter((part) => part !== title);
  return Math.max(coverage(title, terms), ...parts.map((part) => coverage(part, terms) * PART));
}
