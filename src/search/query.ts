import { kept } from '../dice/kept.ts';
import type { Book } from './book.ts';
import { QUESTIONS } from './everyday-words.ts';
import { placesOf } from './places.ts';
import { bookWordsFor, namedIn, type QueryTerm, readWord } from './term.ts';
import { SMALL_WORDS, wordsOf } from './words.ts';

const MOST_WORDS = 16;
const LONGEST = 200;

const isSmall = (word: string): boolean => SMALL_WORDS.has(word) || SMALL_WORDS.has(word.replace(/(?<=...)s$/, ''));

/** The first of three words, or more of them as one where the thesaurus has the phrase, or it or the book joins them. */
function groupOf(words: readonly string[], book: Book): string[] {
  for (const size of [3, 2]) {
    const group = words.slice(0, size);
    if (group.length === size && bookWordsFor(group.join(' '), book).length > 0) return group;
  }
  const pair = words.slice(0, 2);
  if (pair.length < 2) return pair;
  const small = pair.filter((word) => SMALL_WORDS.has(word)).length;
  if (small === 1 && book.names.includes(pair.join('-'))) return pair;
  const joined =
    pair.every((word) => /^[a-z]{3}/.test(word)) &&
    (bookWordsFor(pair.join(''), book).length > 0 ||
      placesOf(pair.join(''), book.lines).some(([written]) => namedIn(book).has(written)));
  return joined ? [pair.join(''), ''] : pair.slice(0, 1);
}

const read = new WeakMap<Book, { groups: Map<string, string[]>; terms: Map<string, QueryTerm> }>();

/** What a query asks for, word by word. Only the word being typed is read afresh at each key. */
export function readQuery(query: string, book: Book): QueryTerm[] {
  const before = kept(read, book, () => ({ groups: new Map(), terms: new Map() }));

  let asked = wordsOf(query.slice(0, LONGEST))
    .join(' ')
    .replace(/ stands? for$/, '');
  const hints: QueryTerm[] = [];
  for (const [opening, typed] of QUESTIONS) {
    if (!opening.test(asked)) continue;
    asked = asked.replace(opening, '');
    hints.push(kept(before.terms, typed, () => ({ typed, forms: [], pattern: new RegExp(typed, 'i'), hint: true })));
  }

  // The first letter of a word says little at the end of a question, and the words that open with it are many.
  const words = wordsOf(asked.replace(/(?<=( \S+){2}) [a-z]$/, ''));
  const groups: string[][] = [];
  for (let at = 0; at < words.length; at += groups.at(-1)?.length ?? 1) {
    const next = words.slice(at, at + 3);
    groups.push(kept(before.groups, `${next}`, () => groupOf(next, book)));
  }
  const telling = groups.filter(([word = '', next]) => next !== undefined || !isSmall(word));
  const terms = (telling.length > 0 ? telling : groups).slice(0, MOST_WORDS).map((group) => {
    const last = group === groups.at(-1);
    return kept(before.terms, `${group} ${last}`, () => readWord(group.join(' ').trim(), book, last));
  });
  return terms.length > 0 ? [...new Set(terms), ...hints] : [];
}
