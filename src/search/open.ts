// The part of search that every page carries: enough to fetch the rest in one round trip.
import { href } from '../ui/href.ts';
import { make } from '../ui/make.ts';
import type { AnswerIndex } from './answer-index.ts';
import { fetchAnswers, GAME_BEING_READ } from './files.ts';

const load = (): Promise<[typeof import('./mount.tsx'), AnswerIndex]> =>
  Promise.all([import('./mount.tsx'), fetchAnswers(GAME_BEING_READ)]);

const dialog = make('dialog', { className: 'stand-in', ariaLabel: 'Search' });

/** The dialog opens at once, as a bare field, so that the browser does that work while the code is on its way. */
async function open(): Promise<void> {
  const field = document.querySelector<HTMLInputElement>('main .search input, dialog[open].search input');
  if (field || document.querySelector('[data-search-page]')) return field?.focus();
  if (dialog.isConnected) {
    dialog.showModal();
    return dialog.querySelector('input')?.select();
  }
  const loading = load();
  // The field is there at once, to keep what is typed meanwhile. And a phone raises its keyboard only during the tap.
  const standIn = make('input', { type: 'search', ariaLabel: 'Search the book' });
  dialog.appendChild(make('div', {})).append(standIn);
  document.body.prepend(dialog);
  dialog.showModal();
  try {
    const [{ fillDialog }, index] = await loading;
    fillDialog(index, dialog, standIn.value);
  } catch {
    // The files of this page's release are gone, or the network is: a fresh page can tell which.
    location.assign(href(`/search/?q=${encodeURIComponent(standIn.value)}`));
  }
}

export function offerSearch(): void {
  const page = document.querySelector('[data-search-page]');
  if (page)
    load().then(
      ([{ fillPage }, index]) => fillPage(index, page),
      () => page.append('Search did not load. Check your connection and reload the page.'),
    );

  for (const button of document.querySelectorAll('[data-search-open]')) {
    button.addEventListener('click', open);
    for (const hint of ['pointerenter', 'focus']) button.addEventListener(hint, () => load().catch(() => {}));
  }
  document.addEventListener('keydown', (event) => {
    const { key, ctrlKey, metaKey, target } = event;
    const typing = (target as Element).matches('textarea, select, input:not([type=checkbox], [type=radio])');
    if (ctrlKey || metaKey ? key !== 'k' : key !== '/' || typing) return;
    event.preventDefault();
    void open();
  });
}
