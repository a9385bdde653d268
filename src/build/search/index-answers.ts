import { type Answer, type AnswerIndex, anchorOf, type Paragraphs, type TextTable } from '../../search/answer-index.ts';
import { stemOf, wordsOf } from '../../search/words.ts';
import type { BookPage, PageTable, Section } from './read-page.ts';

interface Draft extends Answer {
  readonly tables: number[];
  readonly rows: [table: number, row: number][];
  readonly paragraphs: readonly string[];
}

const sameName = (a: string, b: string): boolean => `${wordsOf(a).map(stemOf)}` === `${wordsOf(b).map(stemOf)}`;

/** A row that starts with a die's face or a year is known by its second cell. */
const nameOfRow = ([first = '', second = '']: readonly string[]): string =>
  /\p{L}{3}/u.test(first.replace(/\bor (more|less)/, '')) || second.length > 40 || !/\p{L}/u.test(second)
    ? first
    : second;

/** Screens and tools repeat the tables of the rules, so they are read last and their copies dropped. */
const repeats = ({ address }: BookPage): number => Number(/^\/(tools|start|reference\/charts)\//.test(address));

/** The two search files of one game. */
export function indexAnswers(
  pages: readonly BookPage[],
  games: readonly string[],
): { readonly index: AnswerIndex; readonly paragraphs: Paragraphs } {
  const ordered = pages.toSorted((a, b) => repeats(a) - repeats(b) || a.address.localeCompare(b.address));
  const tables: TextTable[] = [];
  const drafts: Draft[] = [];

  const add = (answer: Answer, paragraphs: readonly string[] = []): Draft => {
    const draft = { ...answer, tables: [], rows: [], paragraphs: paragraphs.filter(Boolean) };
    drafts.push(draft);
    return draft;
  };
  /** A heading, a table and a row of one name on one page make one answer. */
  const namesake = (page: number, title: string): Draft | undefined =>
    drafts.findLast((draft) => draft.page === page && sameName(draft.title, title));

  function addTable(page: number, { anchors, ...table }: PageTable, section: Section, owner: Draft): void {
    const { id, caption, rows } = table;
    if (tables.some((other) => other.caption === caption && `${other.rows}` === `${rows}`)) return;
    const at = tables.push(table) - 1;
    const under = section.kind === 'page' ? undefined : section.title;
    if (section.tables[0]?.caption === caption || sameName(owner.title, caption)) owner.tables.push(at);
    if (!sameName(owner.title, caption)) {
      add({ kind: 'table', title: caption, page, anchor: id || section.anchor, under }).tables.push(at);
    }
    rows.forEach((cells, row) => {
      const anchor = anchors[row];
      if (!anchor) return;
      const title = nameOfRow(cells);
      const known = namesake(page, title);
      (known && !known.rows.some(([other]) => other === at)
        ? known
        : add({ kind: 'row', title, page, anchor })
      ).rows.push([at, row]);
    });
  }

  ordered.forEach(({ sections }, page) => {
    const owners = sections.map(({ kind, title, anchor, under, paragraphs }) =>
      add({ kind, title, page, anchor, under }, paragraphs),
    );
    sections.forEach((section, at) => {
      for (const table of section.tables) addTable(page, table, section, owners[at] as Draft);
    });
  });

  const worthShowing = drafts.filter(({ paragraphs, tables, rows }) => paragraphs.length + tables.length + rows.length);
  const front = ordered.toSorted((a, b) => a.address.length - b.address.length)[0];
  const game = front?.game ?? 'lazarus';
  return {
    index: {
      game,
      games,
      name: front && game !== 'lazarus' ? front.title : 'Lazarus',
      pages: ordered.map(({ address, title }) => [address, title]),
      tables,
      answers: worthShowing.map(({ kind, title, page, anchor, under, tables, rows }) => ({
        kind,
        page,
        title,
        anchor: kind === 'page' || anchor === anchorOf(title) ? undefined : anchor,
        under,
        tables: tables.length > 0 ? tables : undefined,
        rows: rows.length > 0 ? rows : undefined,
      })),
    },
    paragraphs: worthShowing.map(({ paragraphs }) => paragraphs),
  };
}
