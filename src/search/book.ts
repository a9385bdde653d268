import {
  type Answer,
  type AnswerIndex,
  type AnswerKind,
  type AnswerText,
  anchorOf,
  type TextTable,
} from './answer-index.ts';
import { type Thesaurus, thesaurusWith } from './everyday-words.ts';
import { type Lines, linesOf } from './lines.ts';

export interface TableRow {
  readonly table: TextTable;
  readonly cells: readonly string[];
}

/** An answer with everything that it refers to at hand. */
export interface Entry {
  readonly kind: AnswerKind;
  readonly title: string;
  readonly aliases: readonly string[];
  readonly cues: readonly string[];
  readonly address: string;
  /** Where it stands, from the page down. */
  readonly trail: readonly string[];
  readonly game: string;
  readonly links: number;
  readonly tables: readonly TextTable[];
  readonly rows: readonly TableRow[];
  readonly paragraphs: readonly string[];
  /** The rulings on it. One is shown with it where it answers the query. */
  readonly rulings: readonly string[];
}

/** The games being searched. */
export interface Book {
  readonly entries: readonly Entry[];
  readonly lines: Lines;
  /** Every title and alias in lower case, one to a line. */
  readonly names: string;
  readonly thesaurus: Thesaurus;
  /** The stems of the words that pad a question. */
  readonly padding: ReadonlySet<string>;
}

export interface Volume {
  readonly index: AnswerIndex;
  /** Missing until the second file arrives. */
  readonly text?: AnswerText;
}

const NONE: readonly never[] = [];

function entryOf({ index, text }: Volume, answer: Answer, at: number): Entry {
  const { kind, title, page, under, links = 0, anchor = kind === 'page' ? '' : anchorOf(title) } = answer;
  const [path, pageTitle] = index.pages[page] as AnswerIndex['pages'][number];
  const tableAt = (place: number): TextTable => index.tables[place] as TextTable;
  const rows = answer.rows?.map(([place, row]) => ({ table: tableAt(place), cells: tableAt(place).rows[row] ?? NONE }));
  const above = kind === 'row' ? rows?.[0]?.table.caption : under;
  return {
    kind,
    title,
    links,
    aliases: text?.aliases[at] ?? NONE,
    cues: text?.cues[at] ?? NONE,
    paragraphs: text?.paragraphs[at] ?? NONE,
    rulings: text?.rulings[at]?.map((ruling) => `${text.paragraphs[ruling]}`) ?? NONE,
    trail: kind === 'page' ? NONE : above && above !== pageTitle ? [pageTitle, above] : [pageTitle],
    tables: answer.tables?.map(tableAt) ?? NONE,
    rows: rows ?? NONE,
    address: anchor ? `${path}#${anchor}` : path,
    game: index.game,
  };
}

export function bookOf(volumes: readonly Volume[]): Book {
  const entries = volumes.flatMap((volume) =>
    volume.index.answers.concat(volume.text?.answers ?? NONE).map((answer, at) => entryOf(volume, answer, at)),
  );
  const { synonyms = '', padding = '' } = volumes[0]?.text ?? {};
  return {
    entries,
    lines: linesOf(entries),
    names: entries
      .map(({ title, aliases }) => [title].concat(aliases).join('\n'))
      .join('\n')
      .toLowerCase(),
    thesaurus: thesaurusWith(synonyms),
    padding: new Set(padding.split(' ')),
  };
}
