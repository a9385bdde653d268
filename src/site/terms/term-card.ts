import type { GlossaryEntry } from '../../rules/glossary/entry.ts';
import { adoptStyles } from '../../ui/adopt-styles.ts';
import { href } from '../../ui/href.ts';
import { make } from '../../ui/make.ts';
import css from './term-card.css?inline';

const HOVER_MS = 200;
const MARGIN = 8;

const pause = (): Promise<void> => new Promise((done) => setTimeout(done, HOVER_MS));

adoptStyles(css);
const card = make('span', {
  id: 'term-card',
  className: 'term-card no-print',
  popover: 'manual',
  role: 'note',
  tabIndex: -1,
});
let entries: Promise<readonly GlossaryEntry[]> | undefined;
let shown: HTMLAnchorElement | undefined;
/** A card that was tapped open stays when the pointer leaves. */
let pinned = false;
/** Set while the focus goes back to a term, which must not reopen its card. */
let returning = false;

async function entryFor({ hash }: HTMLAnchorElement): Promise<GlossaryEntry> {
  entries ??= fetch(href('/data/glossary.json')).then((response) => response.json());
  const all = await entries.catch(() => {
    entries = undefined;
  });
  const found = all?.find(({ id }) => hash === `#${id}`);
  if (!found) throw new Error(`No definition for ${hash}`);
  return found;
}

function close(): void {
  const term = shown;
  shown = undefined;
  if (card.contains(document.activeElement)) {
    returning = true;
    term?.focus({ preventScroll: true });
    setTimeout(() => (returning = false), HOVER_MS);
  }
  term?.removeAttribute('aria-describedby');
  card.remove();
}

/** Under the term, or over it where the screen ends. It scrolls with the page. */
function place(term: HTMLAnchorElement): void {
  const { left, top, bottom } = term.getBoundingClientRect();
  const { width, height } = card.getBoundingClientRect();
  const above = bottom + height + MARGIN > innerHeight && top > height + MARGIN;
  card.style.left = `${scrollX + Math.max(MARGIN, Math.min(left, document.documentElement.clientWidth - width - MARGIN))}px`;
  card.style.top = `${scrollY + (above ? top - height - MARGIN / 2 : bottom + MARGIN / 2)}px`;
}

function open(term: HTMLAnchorElement, { term: name, definition, rule }: GlossaryEntry): void {
  close();
  card.replaceChildren(
    make('b', { textContent: name }),
    make('span', { id: 'term-definition', textContent: definition }),
    make('a', { href: href(rule), textContent: 'Read more' }),
    make('a', { href: term.href, textContent: 'Glossary' }),
  );
  // Straight after the term, so that Tab leads into it.
  term.after(card);
  term.setAttribute('aria-describedby', 'term-definition');
  card.showPopover();
  place(term);
  shown = term;
  pinned = false;
}

const isHeld = (element: Element): boolean => element.matches(':hover, :focus-visible, :has(:focus-visible)');

/** Answers a hover, a focus or a tap on a term. It rejects if the definitions cannot be had. */
export async function offerCard(term: HTMLAnchorElement, event: Event): Promise<void> {
  const tapped = event.type === 'click';
  if (tapped && shown === term && pinned) return close();
  if (!tapped && (returning || (event as PointerEvent).pointerType === 'touch')) return;
  const [entry] = await Promise.all([entryFor(term), event.type === 'pointerover' && pause()]);
  if (!tapped && !isHeld(term)) return;
  if (shown !== term) open(term, entry);
  pinned ||= tapped;
}

const isOurs = (target: EventTarget | null): boolean =>
  card.contains(target as Node) || Boolean(shown?.contains(target as Node));

document.addEventListener('pointerout', async ({ target }) => {
  if (!isOurs(target)) return;
  // Time to cross from the term to its card.
  await pause();
  if (shown && !pinned && !isHeld(shown) && !isHeld(card)) close();
});
for (const type of ['pointerdown', 'focusin'])
  document.addEventListener(type, ({ target }) => isOurs(target) || close());
document.addEventListener('keydown', ({ key }) => key === 'Escape' && close());
addEventListener('hashchange', close);
addEventListener('resize', () => shown && place(shown));
