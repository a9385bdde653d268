import { HTMLElement, type Node, parse } from 'node-html-parser';
import type { AnswerKind, TextTable } from '../../search/answer-index.ts';

export interface PageTable extends TextTable {
  /** The anchor of each row, or '' where it has none. */
  readonly anchors: readonly string[];
}

/** What stands under a page's title, a heading or a defined term, as far as the next one. */
export interface Section {
  readonly kind: AnswerKind;
  readonly title: string;
  readonly anchor: string;
  readonly under?: string;
  /** For a term or a ruling, the link to its rule. */
  readonly rule?: string;
  readonly aliases: string[];
  readonly paragraphs: string[];
  readonly tables: PageTable[];
}

export interface BookPage {
  readonly address: string;
  readonly title: string;
  readonly game: string;
  readonly html: string;
  readonly links: readonly string[];
  readonly sections: readonly Section[];
}

/** What tells no rule: the frame, stories, drawings, controls and the reasons for a ruling. Pagefind still reads most. */
const PASSED_OVER =
  'nav, script, style, svg, figcaption, select, textarea, output, .button, .example, .unseen, dd .note';
/** Bold words that are longer than this stress a rule, and do not name one. */
const LONGEST_ALIAS = 32;

function textIn(node: Node): string {
  if (!(node instanceof HTMLElement)) return node.text;
  const text = node.childNodes.map(textIn).join('');
  return /^(p|li|br|div|small)$/.test(node.rawTagName) ? ` ${text} ` : text;
}

const textOf = (node: Node | null | undefined): string => (node ? textIn(node).replace(/\s+/g, ' ').trim() : '');

function readTable(table: HTMLElement, inWidget: boolean): PageTable {
  const rows = table.querySelectorAll('tbody tr');
  const cells = rows.map((row) => row.children.map(textOf));
  const columns = table.querySelectorAll('thead th').map(textOf);
  // A column of controls has nothing left in it, and the odds in a widget's table follow its settings.
  const filled = (_: string, at: number): boolean =>
    cells.some((row) => row[at]) && !(inWidget && columns[at] === 'Chance');
  return {
    id: table.parentNode?.id ?? '',
    caption: textOf(table.querySelector('caption')),
    columns: columns.filter(filled),
    rows: cells.map((row) => row.filter(filled)),
    anchors: rows.map(({ id }) => id),
  };
}

const sectionOf = (kind: AnswerKind, title: string, anchor: string, under?: string): Section => ({
  kind,
  title,
  anchor,
  under,
  aliases: [],
  paragraphs: [],
  tables: [],
});

/** The small print beside a term lists its other forms. Beside a ruling it is only a label. */
function readTerm(term: HTMLElement): Section {
  const forms = textOf(term.querySelector('small')?.remove());
  if (term.id.startsWith('ruling-'))
    return { ...sectionOf('ruling', textOf(term), term.id), rule: term.querySelector('a')?.getAttribute('href') };
  const rule = term.nextElementSibling?.querySelector('a[data-pagefind-ignore]')?.remove().getAttribute('href');
  return { ...sectionOf('term', textOf(term), term.id), rule, aliases: forms.split(', ').filter(Boolean) };
}

function readSections(main: HTMLElement, title: string): Section[] {
  const sections = [sectionOf('page', title, '')];
  let chapter: string | undefined;
  /** Lines such as a year and its title, which belong with the paragraph after them. */
  let labels: string[] = [];

  const addParagraph = (element: HTMLElement, { aliases, paragraphs }: Section): void => {
    const text = textOf(element);
    const isLabel = element.rawTagName === 'p' && text.length < 60 && /[\p{L}\d]$/u.test(text);
    const names = isLabel ? [text] : element.querySelectorAll('strong, b').map(textOf);
    aliases.push(...names.filter((name) => name.length <= LONGEST_ALIAS && /\p{L}{2}|^\d{4}$/u.test(name)));
    if (isLabel) labels.push(text);
    else if (text) paragraphs.push([...labels.splice(0), text].join(' · '));
  };

  const visit = (element: HTMLElement, inWidget: boolean): void => {
    const { rawTagName: tag, id } = element;
    const current = sections.at(-1) as Section;
    const ignored = inWidget || element.hasAttribute('data-pagefind-ignore');
    if (tag === 'table') {
      const table = readTable(element, inWidget);
      // In a widget, only the book's own tables have an id. The rest show the widget's example.
      if (table.id || !inWidget) current.tables.push(table);
    } else if (!ignored && id && /^(h[234]|dt)$/.test(tag)) {
      if (tag === 'h2') chapter = textOf(element);
      sections.push(
        tag === 'dt'
          ? readTerm(element)
          : sectionOf('section', textOf(element), id, tag === 'h2' ? undefined : chapter),
      );
      labels = [];
    } else if (!ignored && /^(p|li|dd)$/.test(tag)) addParagraph(element, current);
    else for (const child of element.children) visit(child, ignored);
  };
  visit(main, false);
  return sections;
}

/** Reads a rendered page, unless it is one that search leaves out. */
export function readPage(address: string, html: string): BookPage | undefined {
  const root = parse(html);
  const main = root.querySelector('[data-pagefind-body]');
  if (!main) return;
  const links = main.querySelectorAll('a[href*="/#"]').map((link) => link.getAttribute('href') ?? '');
  for (const element of main.querySelectorAll(PASSED_OVER)) element.remove();
  const title = textOf(main.querySelector('h1'));
  const game = root.querySelector('html')?.getAttribute('data-game') ?? 'lazarus';
  return { address, title, game, html, links, sections: readSections(main, title) };
}
