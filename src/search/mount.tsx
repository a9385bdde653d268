import { render } from 'preact';
import { adoptStyles } from '../ui/adopt-styles.ts';
import type { AnswerIndex } from './answer-index.ts';
import { Search } from './Search.tsx';
import styles from './search.css?inline';

adoptStyles(styles);

/** Takes over the dialog from its stand-in, with what has been typed so far. */
export function fillDialog(index: AnswerIndex, dialog: HTMLDialogElement, typed: string): void {
  dialog.className = 'search';
  dialog.replaceChildren();
  dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
  render(<Search index={index} start={typed} onClose={() => dialog.close()} />, dialog);
  dialog.querySelector('input')?.focus();
}

/** Makes a page of search, whose address follows the query. */
export function fillPage(index: AnswerIndex, page: Element): void {
  const start = new URLSearchParams(location.search).get('q') ?? '';
  const record = (query: string): void => history.replaceState(null, '', `?q=${encodeURIComponent(query)}`);
  page.replaceChildren();
  render(<Search index={index} start={start} onQuery={record} />, page);
  if (!start) page.querySelector('input')?.focus();
}
