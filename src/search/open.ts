// The part of search that every page carries: enough to fetch the rest in one round trip.
import { href } from '../ui/href.ts';
import { make } from '../ui/make.ts';
import { whenIdle } from '../ui/when-idle.ts';
import type { AnswerIndex } from './answer-index.ts';
import { fetchAnswers, folderOf, GAME_BEING_READ } from './files.ts';

const load = (): Promise<[typeof import('./mount.tsx'), AnswerIndex]> =>
  Promise.all([import('./mount.tsx'), fetchAnswers(GAME_BEING_READ)]);

/** The folder of search files that this browser last fetched, and so has in its cache. */
const FETCHED_KEY = 'lazarus:searched';

/** A bare field keeps what is typed while the code is on its way. And a phone raises its keyboard only during the tap. */
const standIn = make('input', { type: 'search', ariaLabel: 'Search the book' });
const dialog = make('dialog', { className: 'stand-in', ariaLabel: 'Search' });
dialog.appendChild(make('div', {})).append(standIn);

let isFilled = false;

async function fill(): Promise<void> {
  const [{ fillDialog }, index] = await load();
  if (!isFilled) fillDialog(index, dialog, standIn.value);
  isFilled = true;
}

async function open(): Promise<void> {
  const field = document.querySelector<HTMLInputElement>('main .search input, dialog[open] [type=search]');
  if (field || document.querySelector('[data-search-page]')) return field?.focus();
  const filled = fill();
  if (!dialog.isConnected) document.body.prepend(dialog);
  dialog.showModal();
  standIn.select();
  try {
    await filled;
  } catch {
    // The files of this page's release are gone, or the network is: a fresh page can tell which.
    return location.assign(href(`/search/?q=${encodeURIComponent(standIn.value)}`));
  }
  try {
    localStorage[FETCHED_KEY] = folderOf(GAME_BEING_READ);
  } catch {
    // Search then starts from cold on each page.
  }
}

/** Someone who has searched once will again. Their files are to hand, so search is made ready while the page is idle. */
function readyIfFetched(): void {
  try {
    if (localStorage[FETCHED_KEY] === folderOf(GAME_BEING_READ)) whenIdle(() => fill().catch(() => {}));
  } catch {
    // Blocked storage remembers nothing.
  }
}

export function offerSearch(): void {
  const page = document.querySelector('[data-search-page]');
  if (page)
    load().then(
      ([{ fillPage }, index]) => fillPage(index, page),
      () => page.append('Search did not load. Check your connection and reload the page.'),
    );
  else addEventListener('load', readyIfFetched);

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
