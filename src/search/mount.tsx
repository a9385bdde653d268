import { render } from 'preact';
import { adoptStyles } from '../ui/adopt-styles.ts';
import { make } from '../ui/make.ts';
import type { AnswerIndex } from './answer-index.ts';
import { Search } from './Search.tsx';
import styles from './search.css?inline';

adoptStyles(styles);

const dialog = make('dialog', { className: 'search', ariaLabel: 'Search' });
dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());

let openings = 0;

/** Opens the dialog with what has been typed so far, or else with the last query, selected. */
export function openDialog(index: AnswerIndex, typed: string, opener: HTMLElement): void {
  if (!dialog.isConnected) document.body.prepend(dialog);
  if (typed || openings === 0) openings++;
  render(<Search key={openings} index={index} start={typed} onClose={() => dialog.close()} />, dialog);
  // The dialog gives the focus back to whatever had it as it opened.
  opener.focus({ preventScroll: true });
  dialog.showModal();
  const field = dialog.querySelector('input');
  field?.setSelectionRange(typed.length, field.value.length);
}

/** Makes a page of search, whose address follows the query. */
export function fillPage(index: AnswerIndex, page: Element): void {
  const start = new URLSearchParams(location.search).get('q') ?? '';
  const record = (query: string): void => history.replaceState(null, '', `?q=${encodeURIComponent(query)}`);
  page.replaceChildren();
  render(<Search index={index} start={start} onQuery={record} />, page);
  if (!start) page.querySelector('input')?.focus();
}
