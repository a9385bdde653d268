import type { Book } from './book.ts';
import { QUESTIONS } from './everyday-words.ts';
import { bookWordsFor, holds, type QueryTerm, readWord, termOf } from './term.ts';
import { SMALL_WORDS, stemOf, wordsOf } from './words.ts';

const MOST_WORDS = 12;
const LONGEST = 200;

/** Two or three words are read as one where the thesaurus has the phrase, or the book joins them. */
function groupAt(words: readonly string[], at: number, book: Book): string[] {
  const { names, vocabulary } = book;
  for (const size of [3, 2]) {
    const group = words.slice(at, at + size);
    if (group.length === size && bookWordsFor(group.join(' '), book).length > 0) return group;
  }
  const pair = words.slice(at, at + 2);
  if (pair.length < 2) return pair;
  const small = pair.filter((word) => SMALL_WORDS.has(word)).length;
  if (small === 1 && holds(vocabulary, `${pair.join('-')}\\b`)) return pair;
  const joined = pair.every((word) => word.length > 2) && holds(names, stemOf(pair.join('')));
  return joined ? [pair.join(''), ''] : pair.slice(0, 1);
}

const termsRead = new WeakMap<Book, Map<string, QueryTerm>>();

/** What a query asks for, word by word. Only the word being typed is read afresh at each key. */
export function readQuery(query: string, book: Book): QueryTerm[] {
  const read = termsRead.get(book) ?? new Map<string, QueryTerm>();
  termsRead.set(book, read);
  const remembered = (key: string, make: () => QueryTerm): QueryTerm => {
    const term = read.get(key) ?? make();
    read.set(key, term);
    return term;
  };

  let asked = wordsOf(query.slice(0, LONGEST)).join(' ');
  const hints: QueryTerm[] = [];
  for (const [opening, answered] of QUESTIONS) {
    if (!opening.test(asked)) continue;
    asked = asked.replace(opening, '');
    hints.push(remembered(answered, () => ({ ...termOf(answered, [[answered, 1]]), hint: true })));
  }

  const words = wordsOf(asked);
  const groups: string[][] = [];
  for (let at = 0; at < words.length; at += groups.at(-1)?.length ?? 1) groups.push(groupAt(words, at, book));
  const telling = groups.filter(([word = '', next]) => next !== undefined || !SMALL_WORDS.has(word));
  const kept = (telling.length > 0 ? telling : groups).slice(0, MOST_WORDS);
  const terms = kept.map((group) => {
    const last = group === groups.at(-1);
    return remembered(`${group} ${last}`, () => readWord(group.join(' ').trim(), book, last));
  });
  return terms.length > 0 ? [...new Set(terms), ...hints] : [];
}
