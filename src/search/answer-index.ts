/** A table of the book as plain text. The first cell of a row names it. */
export interface TextTable {
  readonly id: string;
  readonly caption: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export type AnswerKind = 'page' | 'section' | 'table' | 'row' | 'term';

/** One thing that can be looked up. The numbers are places in the lists of its `AnswerIndex`. */
export interface Answer {
  readonly kind: AnswerKind;
  readonly title: string;
  readonly page: number;
  /** Left out where `anchorOf` gives it. */
  readonly anchor?: string;
  /** The heading that it stands under. */
  readonly under?: string;
  /** Tables that it shows whole. */
  readonly tables?: readonly number[];
  /** Rows whose figures it shows. */
  readonly rows?: readonly (readonly [table: number, row: number])[];
}

/** The first file that search fetches: every name and every table of one game. */
export interface AnswerIndex {
  readonly game: string;
  /** The ids of all the games that have an index. */
  readonly games: readonly string[];
  readonly name: string;
  readonly pages: readonly (readonly [address: string, title: string])[];
  readonly tables: readonly TextTable[];
  readonly answers: readonly Answer[];
}

/** The second file: the paragraphs of each answer, in the order of `AnswerIndex.answers`. */
export type Paragraphs = readonly (readonly string[])[];

/** The anchor that a title usually has. */
export const anchorOf = (title: string): string => title.toLowerCase().replaceAll(' ', '-');
