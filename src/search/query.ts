import type { Book } from './book.ts';
import { EVERYDAY_WORDS, QUESTIONS } from './everyday-words.ts';
import { britishSpellings, correct } from './spelling.ts';
import { inflectionsOf, relativesOf, SMALL_WORDS, stemOf, wordsOf } from './words.ts';

/** One way in which the book may say a word of the query, and how sure a match it makes, up to 1. */
interface Form {
  readonly pattern: RegExp;
  readonly weight: number;
}

export interface QueryTerm {
  readonly typed: string;
  /** The book's word for it, or nothing if the book has none. */
  readonly meant?: string;
  readonly misspelt?: boolean;
  /** A hint only lifts the answers that hold it. */
  readonly hint?: boolean;
  /** Surest first. */
  readonly forms: readonly Form[];
  /** Any of the forms. */
  readonly pattern: RegExp;
}

const MOST_WORDS = 12;
const LONGEST = 200;

const atWordStart = (source: string): RegExp => new RegExp(`\\b(?:${source})`, 'i');
const phraseOf = (words: string): string => words.split(/[ -]/).map(inflectionsOf).join('[ -]');
const keyOf = (words: readonly string[]): string => words.map(stemOf).join('-');

function termOf(typed: string, sources: readonly (readonly [source: string, weight: number])[]): QueryTerm {
  const forms = sources
    .filter(([source]) => source)
    .map(([source, weight]) => ({ pattern: atWordStart(source), weight }));
  return {
    typed,
    forms: forms.sort((a, b) => b.weight - a.weight),
    pattern: atWordStart(forms.map(({ pattern }) => pattern.source.slice(2)).join('|')),
  };
}

/** The thesaurus's entries for a word or phrase. Its first letters rule out most lines before any is stemmed. */
const bookWordsFor = (words: readonly string[]): string[] =>
  EVERYDAY_WORDS.flatMap(([everyday, book]) =>
    everyday.startsWith(words[0]?.slice(0, 2) ?? '') && keyOf(everyday.split('-')) === keyOf(words) ? book : [],
  );

/** The names that these letters are the initials of: "hp" for "Hit points". */
function spelledOut(letters: string, names: string): string[] {
  if (!/^[a-z]{2,3}$/.test(letters)) return [];
  const initials = new RegExp(`^${[...letters].map((letter) => `${letter}[a-z]+`).join('[ -]')}(?=$| \\()`, 'gim');
  return [...new Set(names.match(initials)?.map((name) => name.toLowerCase()))].filter(
    (name) => !wordsOf(name).some((word) => SMALL_WORDS.has(word)),
  );
}

function readWords(words: readonly string[], { names, text }: Book, last: boolean): QueryTerm {
  const typed = words.join(' ');
  const inBook = (source: string): boolean => atWordStart(source).test(text);
  const word = inBook(phraseOf(typed))
    ? typed
    : (britishSpellings(typed).find((each) => inBook(phraseOf(each))) ?? typed);
  const known = inBook(phraseOf(word));
  const single = /^[a-z]+$/.test(word);
  const others = [...bookWordsFor(word.split(' ')), ...(known && word.length > 2 ? [] : spelledOut(word, names))];
  const synonyms = others.filter((other) => inBook(phraseOf(other)));
  const begun =
    single && (known ? last : synonyms.length === 0) && atWordStart(word).test(word.length < 4 || known ? names : text);
  const related = single && word.length > 3 && inBook(relativesOf(word));

  if (!known && !begun && !related && synonyms.length === 0) {
    const everyday = EVERYDAY_WORDS.map(([each]) => each).join(' ');
    const meant = correct(word, names, `${text} ${everyday}`);
    if (meant) return { ...readWords([meant], { names, text, entries: [] }, false), typed, misspelt: true };
  }
  const term = termOf(typed, [
    [`${word}\\b`, 1],
    [phraseOf(word), 0.95],
    [synonyms.map(phraseOf).join('|'), known ? 0.75 : 0.9],
    [related ? relativesOf(word) : '', known ? 0.7 : 0.85],
    [begun ? `${word}[a-z]*` : '', known ? 0.5 : 0.88],
  ]);
  const meant = known
    ? word
    : (synonyms[0]?.replaceAll('-', ' ') ?? (term.pattern.exec(names) ?? term.pattern.exec(text))?.[0].toLowerCase());
  return { ...term, meant };
}

/** Two or three words are read as one where the thesaurus has the phrase, or the book writes them as one word. */
function groupAt(words: readonly string[], at: number, { names }: Book): string[] {
  for (const size of [3, 2]) {
    const group = words.slice(at, at + size);
    if (group.length === size && bookWordsFor(group).length > 0) return group;
  }
  const pair = words.slice(at, at + 2);
  const joined =
    pair.length === 2 &&
    pair.every((word) => word.length > 2) &&
    new RegExp(`\\b${stemOf(pair.join(''))}`, 'i').test(names);
  return joined ? [pair.join(''), ''] : words.slice(at, at + 1);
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
    const source = answered.split(' ').map(inflectionsOf).join('|');
    hints.push(remembered(answered, () => ({ ...termOf(answered, [[source, 1]]), hint: true })));
  }

  const words = wordsOf(asked);
  const groups: string[][] = [];
  for (let at = 0; at < words.length; at += groups.at(-1)?.length ?? 1) groups.push(groupAt(words, at, book));
  const telling = groups.filter(([word = '', next]) => next !== undefined || !SMALL_WORDS.has(word));
  const kept = (telling.length > 0 ? telling : groups).slice(0, MOST_WORDS);
  const terms = kept.map((group) => {
    const last = group === groups.at(-1);
    return remembered(`${group} ${last}`, () => readWords(group.filter(Boolean), book, last));
  });
  return terms.length > 0 ? [...new Set(terms), ...hints] : [];
}

/** How surely a text holds a term, from 0 to 1. */
export const strengthIn = (text: string, { pattern, forms }: QueryTerm): number =>
  pattern.test(text) ? (forms.find((form) => form.pattern.test(text))?.weight ?? 0) : 0;
