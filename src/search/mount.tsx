import { render, type VNode } from 'preact';
import { adoptStyles } from '../ui/adopt-styles.ts';
import type { AnswerIndex } from './answer-index.ts';
import { Search } from './Search.tsx';
import styles from './search.css?inline';

adoptStyles(styles);

/** `useId` counts from 0 in every root, as the page's first island does. Astro keeps its islands apart in this way too. */
const apart = (root: VNode): VNode => Object.assign(root, { __m: [-1, 0] });

/** Fills the dialog around its bare field. Preact adopts that field, so the focus and a phone's keyboard stay put. */
export function fillDialog(index: AnswerIndex, dialog: HTMLDialogElement, typed: string): void {
  dialog.className = 'search';
  dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
  render(apart(<Search index={index} start={typed} onClose={() => dialog.close()} />), dialog);
}

/** Makes a page of search, whose address follows the query. */
export function fillPage(index: AnswerIndex, page: Element): void {
  const start = new URLSearchParams(location.search).get('q') ?? '';
  const record = (query: string): void => history.replaceState(null, '', `?q=${encodeURIComponent(query)}`);
  page.replaceChildren();
  render(<Search index={index} start={start} onQuery={record} />, page);
  if (!start) page.querySelector('input')?.focus();
}
