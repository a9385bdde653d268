// The part of search that every page carries: enough to fetch the rest in one round trip.
import { href } from '../ui/href.ts';
import { make } from '../ui/make.ts';
import { fetchAnswers, GAME_BEING_READ } from './files.ts';

const load = () => Promise.all([import('./mount.tsx'), fetchAnswers(GAME_BEING_READ)]);

let opening = false;

async function open(): Promise<void> {
  const field = document.querySelector<HTMLInputElement>('.search input[type=search]');
  if (field?.offsetParent) return field.focus();
  if (opening) return;
  opening = true;
  const opener = document.activeElement as HTMLElement;
  // A stand-in keeps what is typed while the code is on its way. A phone raises its keyboard only during the tap, too.
  const standIn = make('input', { className: 'unseen', ariaLabel: 'Search' });
  document.querySelector('.masthead')?.append(standIn);
  standIn.focus({ preventScroll: true });
  try {
    const [{ openDialog }, index] = await load();
    openDialog(index, standIn.value, opener);
  } catch {
    // The files of this page's release are gone, or the network is: a fresh page can tell which.
    location.assign(href(`/search/?q=${encodeURIComponent(standIn.value)}`));
  }
  standIn.remove();
  opening = false;
}

export function offerSearch(): void {
  const page = document.querySelector('[data-search-page]');
  if (page) void load().then(([{ fillPage }, index]) => fillPage(index, page));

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
