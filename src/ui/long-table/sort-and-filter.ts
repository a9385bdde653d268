import { adoptStyles } from '../adopt-styles.ts';
import { make } from '../make.ts';
import { bare, compareCells } from './compare-cells.ts';
import css from './long-table.css?inline';

adoptStyles(css);

/** Each press of a heading moves on: up, down, and back to the book's order. */
const NEXT_SORT: Readonly<Record<string, string | null>> = {
  none: 'ascending',
  ascending: 'descending',
  descending: null,
};

function addSorting(frame: Element, rows: readonly HTMLTableRowElement[], status: HTMLElement): void {
  const headings = [...frame.querySelectorAll('thead th')];
  for (const [column, heading] of headings.entries()) {
    const name = heading.textContent.trim();
    if (!name) continue;
    const cell = (row: HTMLTableRowElement): string => row.cells[column]?.textContent ?? '';
    const onclick = (): void => {
      const order = NEXT_SORT[heading.ariaSort ?? 'none'] ?? null;
      for (const each of headings) each.ariaSort = each === heading ? order : null;
      const direction = order === 'ascending' ? 1 : -1;
      const sorted = order ? rows.toSorted((a, b) => compareCells(cell(a), cell(b), direction)) : rows;
      frame.querySelector('tbody')?.append(...sorted);
      status.textContent = order ? `Sorted by ${name}, ${order}` : 'In the book’s order';
    };
    heading.replaceChildren(
      make('button', { type: 'button', className: 'sorter', title: 'Sort', textContent: name, onclick }),
    );
  }
}

function addFilter(frame: Element, rows: readonly HTMLTableRowElement[], status: HTMLElement): void {
  const field = make('input', {
    className: 'row-filter no-print',
    placeholder: 'Filter',
    ariaLabel: `Filter ${frame.ariaLabel}`,
    autocomplete: 'off',
  });
  const filter = (text: string): void => {
    if (field.value !== text) field.value = text;
    const wanted = bare(text).split(/\s+/);
    for (const row of rows) row.hidden = !wanted.every((word) => bare(row.textContent).includes(word));
    const left = rows.filter(({ hidden }) => !hidden).length;
    status.textContent = left === rows.length ? '' : left > 0 ? `${left} of ${rows.length} rows` : 'No row matches.';
    status.className = left === rows.length ? 'unseen' : 'note';
  };
  field.addEventListener('input', () => filter(field.value));
  field.addEventListener('keydown', ({ key }) => key === 'Escape' && filter(''));
  // A link or a search result may lead to a row that is filtered out.
  addEventListener('hashchange', () => {
    const row = rows.find(({ id, hidden }) => hidden && location.hash === `#${id}`);
    if (row) filter('');
    row?.scrollIntoView();
  });
  frame.prepend(field);
}

/** Makes the static table in this frame sort by any heading and filter by any words. Nothing on the page moves. */
export function sortAndFilter(frame: Element): void {
  const rows = [...frame.querySelectorAll<HTMLTableRowElement>('tbody tr')];
  const status = make('p', { className: 'unseen', role: 'status' });
  frame.append(status);
  addSorting(frame, rows, status);
  addFilter(frame, rows, status);
}
