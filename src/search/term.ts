import type { Book } from './book.ts';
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
  /** The same, for every match. */
  readonly everywhere: RegExp;
  /** A text with none of these letters cannot match, and that is much quicker to find out. */
  readonly clues?: readonly string[];
}

const atWordStart = (source: string): RegExp => new RegExp(`\\b(?:${source})`, 'i');
export const holds = (text: string, source: string): boolean => atWordStart(source).test(text);
const phraseOf = (words: string): string => words.split(/[ -]/).map(inflectionsOf).join('[ -]');
const keyOf = (words: string): string => `${words.split(/[ -]/).map(stemOf)}`;

export function termOf(typed: string, sources: readonly (readonly [source: string, weight: number])[]): QueryTerm {
  const forms = sources
    .filter(([source]) => source)
    .map(([source, weight]) => ({ pattern: atWordStart(source), weight }));
  const pattern = atWordStart(sources.flatMap(([source]) => source || []).join('|'));
  return { typed, forms: forms.sort((a, b) => b.weight - a.weight), pattern, everywhere: new RegExp(pattern, 'gi') };
}

/** The thesaurus's entries for a word or phrase. Its first letters rule out most lines before any is stemmed. */
export function bookWordsFor(phrase: string, { thesaurus }: Book): string[] {
  const keys = [phrase, ...britishSpellings(phrase)].map(keyOf);
  const opening = phrase.slice(0, 2);
  return thesaurus.flatMap(([everyday, book]) =>
    everyday.startsWith(opening) && keys.includes(keyOf(everyday)) ? book : [],
  );
}

/** What a short form stands for: the glossary's term for it, or else the names that have those initials. */
function spelledOut(letters: string, { entries, names, vocabulary }: Book): string[] {
  if (!/^[a-z]{2,4}$/.test(letters)) return [];
  const defined = entries.filter(({ kind, aliases }) => kind === 'term' && aliases.includes(letters.toUpperCase()));
  const initials = [...letters].map((letter) => `${letter}[a-z]+`).join('[ -]');
  const guessed =
    defined.length > 0 || holds(vocabulary, `${letters}\\b`)
      ? []
      : (names.match(new RegExp(`^${initials}\\b|\\b${initials}\\??$`, 'gim')) ?? []);
  return [...defined.map(({ title }) => title), ...guessed]
    .map(wordsOf)
    .filter((words) => !words.some((word) => SMALL_WORDS.has(word)))
    .map((words) => words.join(' '));
}

/** The British spelling, where the book lacks the word as typed or uses the British one in a name. */
function inBritish(typed: string, { names, vocabulary, cues }: Book): string {
  const spellings = britishSpellings(typed);
  const where = spellings.length > 0 && holds(vocabulary, phraseOf(typed)) ? names : `${vocabulary},${cues}`;
  return spellings.find((spelling) => holds(where, phraseOf(spelling))) ?? typed;
}

/** What a word that the book lacks was meant to be, unless it is the start or a relative of one that the book has. */
function respelt(word: string, { names, vocabulary, cues, thesaurus }: Book): string | undefined {
  const akin = `${word}|${relativesOf(word)}`;
  if (holds(names, akin)) return;
  const others =
    holds(vocabulary, akin) || holds(cues, word)
      ? ''
      : `${vocabulary} ${thesaurus.map(([everyday]) => everyday)} ${cues}`;
  // The book may have the word only with another ending, as it has "Surgery" for "surgeon".
  const opening = word.slice(0, Math.max(5, word.length - 3));
  const byOpening = (): string | undefined => atWordStart(`${opening}[a-z]{1,4}\\b`).exec(names)?.[0].toLowerCase();
  const stem = stemOf(word);
  return correct(word, names, others) ?? (stem.length > 6 ? (correct(stem, names, '') ?? byOpening()) : undefined);
}

/** Reads a word, or a phrase that goes together. `last` means that the reader may not have finished typing it. */
export function readWord(typed: string, book: Book, last: boolean): QueryTerm {
  const { names, vocabulary, cues } = book;
  const word = inBritish(typed, book);
  const single = /^[a-z]+$/.test(word);
  const inBook = (phrase: string): boolean =>
    phrase.split(/[ -]/).every((each) => holds(vocabulary, inflectionsOf(each)));
  const known = inBook(word);
  const expansions = spelledOut(word, book);
  const synonyms = bookWordsFor(word, book).filter((each) => inBook(each) || holds(cues, phraseOf(each)));
  const [synonym = '', ...looser] = synonyms.map(phraseOf);
  const strange = single && !known && !synonym && expansions.length === 0;
  const cued = strange && holds(cues, inflectionsOf(word));

  const meant = strange && !cued && respelt(word, book);
  if (meant && meant !== word) return { ...readWord(meant, book, false), typed, misspelt: true };

  const begun =
    single && (strange || last) && holds(strange && word.length > 3 ? `${vocabulary},${cues}` : names, word);
  const small = SMALL_WORDS.has(word);
  // Where the book has the word itself, other readings come well behind it.
  const other = known && single ? 0.83 : 0.95;
  const term = termOf(typed, [
    [single ? `${word}\\b` : '', small ? 0.4 : 1],
    [small ? '' : phraseOf(word), 0.95],
    [expansions.map(phraseOf).join('|'), 1],
    [synonym, other],
    [looser.join('|'), other - 0.1],
    [single && word.length > 3 ? relativesOf(word) : '', known ? 0.6 : 0.85],
    [begun ? `${word}[a-z]*` : '', known ? 0.5 : 0.9],
  ]);
  const found = known && single ? undefined : term.pattern.exec(vocabulary)?.[0].toLowerCase();
  const clues = [word, ...expansions, ...synonyms].map((each) => /^[a-z]{0,3}/.exec(each)?.[0] ?? '');
  return { ...term, clues, meant: found ?? (known || synonym ? word : undefined) };
}

/** How surely a text holds a term, from 0 to 1. */
export const strengthIn = (text: string, { pattern, forms }: QueryTerm): number =>
  pattern.test(text) ? (forms.find((form) => form.pattern.test(text))?.weight ?? 0) : 0;

/** A pattern for every word that these terms match. */
export const patternOf = (terms: readonly QueryTerm[]): RegExp =>
  new RegExp(`(${terms.flatMap(({ hint, pattern }) => (hint ? [] : pattern.source)).join('|') || '(?!)'})`, 'gi');
