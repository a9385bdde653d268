import {
  type Answer,
  type AnswerIndex,
  type AnswerKind,
  anchorOf,
  type Paragraphs,
  type TextTable,
} from './answer-index.ts';

export interface TableRow {
  readonly table: TextTable;
  readonly cells: readonly string[];
}

/** An answer with everything that it refers to at hand. */
export interface Entry {
  readonly kind: AnswerKind;
  readonly title: string;
  readonly address: string;
  /** Where it stands, from the page down. */
  readonly trail: readonly string[];
  readonly game: string;
  readonly tables: readonly TextTable[];
  readonly rows: readonly TableRow[];
  readonly paragraphs: readonly string[];
  /** The words around it: its trail, and the captions and headings of its figures. */
  readonly setting: string;
  /** The words and figures in its rows or tables. */
  readonly cells: string;
}

/** The games being searched. The matcher scans its plain text, so there is no index to build. */
export interface Book {
  readonly entries: readonly Entry[];
  readonly names: string;
  readonly text: string;
}

export interface Volume {
  readonly index: AnswerIndex;
  /** Missing until the second file arrives. */
  readonly paragraphs?: Paragraphs;
}

function entryOf(index: AnswerIndex, answer: Answer, paragraphs: readonly string[]): Entry {
  const { kind, title, page, under, anchor = kind === 'page' ? '' : anchorOf(title) } = answer;
  const [address = '', pageTitle = ''] = index.pages[page] ?? [];
  const tables = answer.tables?.flatMap((at) => index.tables[at] ?? []) ?? [];
  const rows = (answer.rows ?? []).flatMap(([at, row]) => {
    const table = index.tables[at];
    return table ? { table, cells: table.rows[row] ?? [] } : [];
  });
  const trail = [kind === 'page' ? '' : pageTitle, under ?? (kind === 'row' ? rows[0]?.table.caption : '') ?? ''];
  const headings = [...tables, ...rows.map(({ table }) => table)].map(({ caption, columns }) => [caption, columns]);
  return {
    kind,
    title,
    address: anchor ? `${address}#${anchor}` : address,
    trail: [...new Set(trail)].filter(Boolean),
    game: index.game,
    tables,
    rows,
    paragraphs,
    setting: `${trail} | ${headings}`,
    cells: `${rows.map(({ cells }) => cells.join('|'))}|${tables.map(({ rows }) => rows.map((cells) => cells.join('|')).join('|'))}`,
  };
}

export function bookOf(volumes: readonly Volume[]): Book {
  const entries = volumes.flatMap(({ index, paragraphs }) =>
    index.answers.map((answer, at) => entryOf(index, answer, paragraphs?.[at] ?? [])),
  );
  return {
    entries,
    names: entries.map(({ title }) => title).join('\n'),
    text: entries
      .map(({ title, setting, cells, paragraphs }) => [title, setting, cells, ...paragraphs].join('\n'))
      .join('\n'),
  };
}
