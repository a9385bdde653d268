import { kept } from '../dice/kept.ts';
import type { Book } from './book.ts';
import { figureOf, halvesOf, type Places, placesOf, relativesOf, wordsFrom } from './places.ts';
import { britishSpellings, correct } from './spelling.ts';
import { SMALL_WORDS, stemOf, wordsOf } from './words.ts';

export interface QueryTerm {
  readonly typed: string;
  /** The book's word for it, or nothing if the book has none. */
  readonly meant?: string;
  /** The right spelling of a misspelt word, which need not be the book's word for it. */
  readonly spelling?: string;
  /** A hint only lifts the answers that hold it. */
  readonly hint?: boolean;
  /** The ways in which the book may say it, each with how sure a match it makes, up to 1. Surest first. */
  readonly forms: readonly (readonly [places: Places, strength: number])[];
  /** Any of the forms. */
  readonly pattern: RegExp;
}

const keyOf = (words: string): string => `${words.split(/[ -]/).map(stemOf)}`;

/** The thesaurus's entries for a word or phrase. Its first letters rule out most lines before any is stemmed. */
export function bookWordsFor(phrase: string, { thesaurus }: Book): string[] {
  const key = keyOf(phrase);
  const opening = key.slice(0, 3).replace(',', '-');
  const spaced = ` ${opening}`;
  return thesaurus
    .filter(
      ([everyday = '']) =>
        everyday.includes(spaced) &&
        everyday.split(' ').some((word) => word.startsWith(opening) && keyOf(word) === key),
    )
    .flatMap(([, book = '']) => book.split(' '));
}

const wordsInNames = new WeakMap<Book, Set<string>>();
export const namedIn = (book: Book): ReadonlySet<string> =>
  kept(wordsInNames, book, ({ names }) => new Set(names.match(/[a-z]{3,}/g)));

/** What a short form stands for: the glossary's term for it, or else, unless it is `known` otherwise, the names with those initials. */
function spelledOut(letters: string, { entries, names }: Book, known: boolean): string[] {
  if (!/^[a-z]{2,4}$/.test(letters)) return [];
  const capitals = letters.toUpperCase();
  const defined = entries.filter(({ kind, aliases }) => kind === 'term' && aliases.includes(capitals));
  const initials = [...letters].map((letter) => `${letter}[a-z]+`).join('[ -]');
  const guessed =
    defined.length > 0 || known ? [] : (names.match(new RegExp(`^${initials}\\b|\\b${initials}\\??$`, 'gm')) ?? []);
  return [...defined.map(({ title }) => title), ...guessed]
    .map(wordsOf)
    .filter((words) => !words.some((word) => SMALL_WORDS.has(word)))
    .map((words) => words.join(' '));
}

/** The British spelling, where the book lacks the word as typed or uses the British one in a name. */
function inBritish(typed: string, book: Book): string {
  const isBetter = (spelling: string): boolean =>
    bookWordsFor(spelling, book).length > 0 ||
    [...placesOf(spelling, book.lines), ...relativesOf(spelling, book.lines)].some(
      ([written]) => namedIn(book).has(written) || placesOf(typed, book.lines).length === 0,
    );
  return britishSpellings(typed).find(isBetter) ?? typed;
}

/** What a word that the book lacks was meant to be. If the text has one `akin` to it, only that or a name will do. */
function respelt(word: string, akin: Places, book: Book): string | undefined {
  const named = namedIn(book);
  const slipped = akin.flatMap(([written]) => (written.length === word.length ? written : []));
  if (word.length < 4 || (slipped.length === 0 && akin.some(([written]) => named.has(written)))) return;
  const [first = '', second, third] = word;
  // A slip seldom touches the first letter, but for a swap.
  const openings = new Set([`${second}${first}`, ...[second, third, ...'aeiouhlr'].map((next) => first + next)]);
  const others =
    akin.length > 0
      ? slipped
      : [...openings]
          .flatMap((opening) => [...book.lines.wordsLike(opening).keys()])
          .concat(book.thesaurus.join(' ').match(new RegExp(`\\b${first}[a-z]+`, 'g')) ?? []);
  // The book may have the word only with another ending, as it has "Surgery" for "surgeon".
  const byOpening = (): string | undefined =>
    wordsFrom(word.slice(0, Math.max(5, word.length - 3)), book.lines, (other) => named.has(other))[0]?.[0];
  const stem = stemOf(word);
  return correct(word, named, others) ?? (stem.length > 6 ? (correct(stem, named, []) ?? byOpening()) : undefined);
}

/** "Jammed" for "jamed", which would otherwise pass for a form of "James". */
function withDoubledLetter(word: string, { lines }: Book): string | undefined {
  const doubled = word.replace(/(?<=[aeiou])[^aeiou](?=(?:ed|ing)$)/, '$&$&');
  const written = lines.wordsLike(word);
  return written.has(doubled) && !written.has(word) ? doubled : undefined;
}

/** Reads a word, or a phrase that goes together. `last` means that the reader may not have finished typing it. */
export function readWord(typed: string, book: Book, last: boolean, corrected = false): QueryTerm {
  const { lines, padding } = book;
  const word = inBritish(typed, book);
  const single = /^[a-z]+$/.test(word);
  const small = SMALL_WORDS.has(word);
  const everywhere = (phrase: string): Places => placesOf(phrase, lines);
  const own = [...everywhere(word), ...(single ? halvesOf(word, lines) : [])];
  // A word that only the cues have is not the book's own.
  const known = own.some(([, places]) => places.some((place) => lines.lineAt(place).part !== 'cue'));
  const [synonym = [], ...looser] = bookWordsFor(word, book)
    .map(everywhere)
    .filter((places) => places.length > 0);
  const isMeant = own.length + synonym.length > 0 || (word.length > 2 && book.names.includes(`\n${word}`));
  const expansions = spelledOut(word, book, isMeant).flatMap(everywhere);
  const relatives = single && word.length > 3 ? relativesOf(word, lines) : [];
  const strange = single && own.length + synonym.length + expansions.length === 0 && !padding.has(stemOf(word));
  const begun =
    single && (strange || last)
      ? wordsFrom(word, lines, (other) => (strange && word.length > 3) || namedIn(book).has(other))
      : [];

  const meant =
    !corrected && (withDoubledLetter(word, book) ?? (strange && respelt(word, [...relatives, ...begun], book)));
  if (meant) return { ...readWord(meant, book, false, true), typed, spelling: meant };

  // Where the book has the word itself, other readings come well behind it.
  const other = known && single ? 0.72 : 0.95;
  const forms: [Places, number][] = [
    [own.filter(([written]) => written === word), small ? 0.4 : 1],
    [small ? [] : own, 0.95],
    [expansions, 1],
    [synonym, other],
    [looser.flat(), other - 0.1],
    [relatives, known ? 0.72 : 0.85],
    [begun, known ? 0.5 : 0.9],
  ];
  forms.sort((a, b) => b[1] - a[1]);
  const written = [...new Set(forms.flatMap(([places]) => places.map(([text]) => text)))];
  const sources = [/^\d|^d\d/.test(word) ? figureOf(word) : word, ...written.filter((text) => !/\d/.test(text))];
  return {
    typed,
    forms,
    meant: known && single ? word : (synonym[0]?.[0] ?? (/\d/.test(word) && known ? word : written[0])),
    pattern: new RegExp(`\\b(?:${sources.sort((a, b) => b.length - a.length).join('|')})s?\\b`, 'i'),
  };
}

/** A pattern for every word that these terms match. */
export const patternOf = (terms: readonly QueryTerm[]): RegExp =>
  new RegExp(`(${terms.flatMap(({ hint, pattern }) => (hint ? [] : pattern.source)).join('|') || '(?!)'})`, 'gi');
