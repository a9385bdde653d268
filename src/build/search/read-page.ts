import { HTMLElement, type Node, parse } from 'node-html-parser';
import type { TextTable } from '../../search/answer-index.ts';

export interface PageTable extends TextTable {
  /** The anchor of each row, or '' where it has none. */
  readonly anchors: readonly string[];
}

/** The text under a page's title, a heading or a defined term, as far as the next one. */
export interface Section {
  readonly kind: 'page' | 'section' | 'term';
  readonly title: string;
  readonly anchor: string;
  readonly under?: string;
  readonly paragraphs: string[];
  readonly tables: PageTable[];
}

export interface BookPage {
  readonly address: string;
  readonly title: string;
  readonly game: string;
  readonly html: string;
  readonly sections: readonly Section[];
}

/** What tells no rule: the frame, stories, drawings and controls. */
const PASSED_OVER = 'nav, script, style, svg, figcaption, button, select, textarea, .example, .unseen';

const textIn = (node: Node): string => {
  if (!(node instanceof HTMLElement)) return node.text;
  const text = node.childNodes.map(textIn).join('');
  return /^(p|li|br|div|small)$/.test(node.rawTagName) ? ` ${text} ` : text;
};

const textOf = (node: Node | null): string => (node ? textIn(node).replace(/\s+/g, ' ').trim() : '');

function readTable(table: HTMLElement): PageTable {
  const rows = table.querySelectorAll('tbody tr');
  const columns = table.querySelectorAll('thead th').map(textOf);
  const cells = rows.map((row) => row.children.map(textOf));
  // A column of controls has nothing left in it.
  const filled = (_: string, at: number): boolean => cells.some((row) => row[at]);
  return {
    id: table.parentNode?.id ?? '',
    caption: textOf(table.querySelector('caption')),
    columns: columns.filter(filled),
    rows: cells.map((row) => row.filter(filled)),
    anchors: rows.map(({ id }) => id),
  };
}

function readSections(main: HTMLElement, title: string): Section[] {
  const start = (kind: Section['kind'], title: string, anchor: string, under?: string): Section => {
    const section = { kind, title, anchor, under, paragraphs: [], tables: [] };
    sections.push(section);
    return section;
  };
  const sections: Section[] = [];
  let current = start('page', title, '');
  let chapter: string | undefined;

  const visit = (element: HTMLElement, inWidget: boolean): void => {
    const { rawTagName: tag, id } = element;
    if (tag === 'table') {
      const table = readTable(element);
      // In a widget, only the book's own tables have an id. The rest show the widget's example.
      if (table.id || !inWidget) current.tables.push(table);
    } else if (inWidget || element.hasAttribute('data-pagefind-ignore')) {
      for (const child of element.children) visit(child, true);
    } else if (/^h[234]$/.test(tag) && id) {
      current = start('section', textOf(element), id, tag === 'h2' ? undefined : chapter);
      if (tag === 'h2') chapter = current.title;
    } else if (tag === 'dt' && id) {
      current = start('term', textOf(element), id);
    } else if (/^(p|li|dd)$/.test(tag)) {
      current.paragraphs.push(textOf(element));
    } else {
      for (const child of element.children) visit(child, false);
    }
  };
  visit(main, false);
  return sections;
}

/** Reads a rendered page, unless it is one that search leaves out. */
export function readPage(address: string, html: string): BookPage | undefined {
  const root = parse(html);
  const main = root.querySelector('[data-pagefind-body]');
  if (!main) return;
  for (const element of main.querySelectorAll(PASSED_OVER)) element.remove();
  const title = textOf(main.querySelector('h1'));
  const game = root.querySelector('html')?.getAttribute('data-game') ?? 'lazarus';
  return { address, title, game, html, sections: readSections(main, title) };
}
