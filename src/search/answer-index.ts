/** A table of the book as plain text. The first cell of a row names it. */
export interface TextTable {
  readonly id: string;
  readonly caption: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** It can be rolled on, perhaps after a choice such as the facing that was hit. */
  readonly roll?: 'plain' | 'with-choice';
}

export type AnswerKind = 'page' | 'section' | 'table' | 'row' | 'term' | 'ruling';

/** One thing that can be looked up. Pages, tables and rows are given by their places in the `AnswerIndex`. */
export interface Answer {
  readonly kind: AnswerKind;
  readonly page: number;
  readonly title: string;
  /** Left out where `anchorOf` gives it. */
  readonly anchor?: string;
  /** The heading that it stands under. */
  readonly under?: string;
  /** How many other pages link to it. */
  readonly links?: number;
  /** Tables that it shows whole. */
  readonly tables?: readonly number[];
  /** Rows whose figures it shows. */
  readonly rows?: readonly (readonly [table: number, row: number])[];
}

/** The first file that search fetches: one game's headings and tables. */
export interface AnswerIndex {
  readonly game: string;
  /** The ids of all the games that have an index. */
  readonly games: readonly string[];
  readonly name: string;
  readonly pages: readonly (readonly [address: string, title: string])[];
  readonly tables: readonly TextTable[];
  readonly answers: readonly Answer[];
}

/** The second file, which follows at once. */
export interface AnswerText {
  /** Terms and rulings, which are nothing without their text. They are numbered on from the first file's answers. */
  readonly answers: readonly Answer[];
  /** For each answer, its paragraphs. */
  readonly paragraphs: readonly (readonly string[])[];
  /** For each answer, the numbers of the rulings on it. */
  readonly rulings: readonly (readonly number[])[];
  /** For each answer, its other names: a term's short forms, and the words that a section sets in bold. */
  readonly aliases: readonly (readonly string[])[];
  /** For each answer, what players call it in words of their own. */
  readonly cues: readonly (readonly string[])[];
  /** More lines for the thesaurus. */
  readonly synonyms: string;
  /** Words that pad a question. They are matched, but count for little and are never taken for typos. */
  readonly padding: string;
}

/** The anchor that a title usually has. */
export const anchorOf = (title: string): string => title.toLowerCase().replaceAll(' ', '-');
