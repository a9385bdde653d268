import type { GlossaryEntry } from '../rules/glossary/entry.ts';

export interface TermUse {
  readonly id: string;
  readonly from: number;
  readonly to: number;
}

const OPENS_SENTENCE = /(^|[.!?:]["”’)]?\s)\s*["“‘(]?$/;
const ONE_CAPITALISED_WORD = /^[A-Z][a-z]+$/;

/** Gives a function that finds the glossary's terms in a text. `lead` is what came before it in the paragraph. */
export function termFinder(glossary: readonly GlossaryEntry[]): (text: string, lead?: string) => TermUse[] {
  // Longest first, so that "Body Strength" is not taken for "Strength".
  const marks = glossary
    .flatMap(({ id, marks }) => marks.map((mark) => ({ id, mark })))
    .sort((a, b) => b.mark.length - a.mark.length);
  const spelling = (mark: string): string =>
    mark.replace(/\b[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`).replaceAll(' ', '\\s');
  const pattern = new RegExp(
    `(?<![\\w-])(?:${marks.map(({ mark }) => `(${spelling(mark)})`).join('|')})s?(?![\\w-])`,
    'g',
  );

  return (text, lead = '') =>
    [...text.matchAll(pattern)].flatMap((match) => {
      const found = marks[match.slice(1).findIndex(Boolean)];
      if (!found) return [];
      // At the head of a sentence, a capital cannot tell the skill "Hide" from the verb.
      const doubtful = ONE_CAPITALISED_WORD.test(found.mark) && OPENS_SENTENCE.test(lead + text.slice(0, match.index));
      return doubtful ? [] : { id: found.id, from: match.index, to: match.index + match[0].length };
    });
}
