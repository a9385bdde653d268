import {
  type Answer,
  type AnswerIndex,
  type AnswerKind,
  type AnswerText,
  anchorOf,
  type TextTable,
} from './answer-index.ts';
import { type Thesaurus, thesaurusWith } from './everyday-words.ts';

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
  /** The captions and column headings of its rows and tables. */
  readonly headings: string;
  /** What is in its rows and tables. */
  readonly cells: string;
  /** All of its words, in lower case. */
  readonly text: string;
}

/** The games being searched. The matcher scans their plain text, so there is no index to build. */
export interface Book {
  readonly entries: readonly Entry[];
  /** Every title and alias, one to a line. */
  readonly names: string;
  /** The names, then every other word. It is far quicker to scan than the text. */
  readonly vocabulary: string;
  /** Every cue. Their words can be found, though the book may never use them. */
  readonly cues: string;
  readonly thesaurus: Thesaurus;
}

export interface Volume {
  readonly index: AnswerIndex;
  /** Missing until the second file arrives. */
  readonly text?: AnswerText;
}

function entryOf({ index, text }: Volume, answer: Answer, at: number): Entry {
  const { kind, title, page, under, links = 0, anchor = kind === 'page' ? '' : anchorOf(title) } = answer;
  const [path = '', pageTitle = ''] = index.pages[page] ?? [];
  const tables = answer.tables?.flatMap((place) => index.tables[place] ?? []) ?? [];
  const rows = (answer.rows ?? []).flatMap(([place, row]) => {
    const table = index.tables[place];
    return table ? { table, cells: table.rows[row] ?? [] } : [];
  });
  const above = kind === 'row' ? rows[0]?.table.caption : under;
  const trail = kind === 'page' ? [] : above && above !== pageTitle ? [pageTitle, above] : [pageTitle];
  const headings = `${[...tables, ...rows.map(({ table }) => table)].map(({ caption, columns }) => [caption, columns])}`;
  const cells = `${rows.map((row) => row.cells.join('|'))}|${tables.map((table) => table.rows.join('|'))}`;
  const paragraphs = text?.paragraphs[at] ?? [];
  const aliases = text?.aliases[at] ?? [];
  const cues = text?.cues[at] ?? [];
  return {
    kind,
    title,
    aliases,
    cues,
    trail,
    links,
    tables,
    rows,
    paragraphs,
    headings,
    cells,
    address: anchor ? `${path}#${anchor}` : path,
    game: index.game,
    text: [title, aliases, cues, trail, headings, cells, paragraphs].join('\n').toLowerCase(),
  };
}

export function bookOf(volumes: readonly Volume[]): Book {
  const entries = volumes.flatMap((volume) =>
    [...volume.index.answers, ...(volume.text?.answers ?? [])].map((answer, at) => entryOf(volume, answer, at)),
  );
  const names = entries.map(({ title, aliases }) => [title, ...aliases].join('\n')).join('\n');
  const words = volumes.map(
    ({ index, text }) => text?.vocabulary ?? index.tables.map(({ columns, rows }) => [columns, rows]),
  );
  return {
    entries,
    names,
    thesaurus: thesaurusWith(volumes[0]?.text?.synonyms ?? ''),
    cues: `${entries.flatMap(({ cues }) => cues)}`,
    vocabulary: `${names}\n${words}`,
  };
}
