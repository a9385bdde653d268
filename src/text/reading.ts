/** What a parser makes of a reader's input: a value, or the reason in plain words that there is none. */
export type Reading<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: string };

export const accept = <T>(value: T): Reading<T> => ({ ok: true, value });

export const refuse = (problem: string): Reading<never> => ({ ok: false, problem });

/** Folds what phones and word processors type (wide digits, dashes, invisible marks) into plain lower case. */
export const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toLowerCase();
