// The one script on every page. It counts against every first view, so anything sizeable loads on demand.
import { offerCopy } from '../offline/keep-copy.ts';
import { offerSearch } from '../search/open.ts';
import './reading-aids.ts';
import { switchTheme } from './theme.ts';

offerSearch();
addEventListener('load', offerCopy);

document.addEventListener('click', ({ target }) => {
  const { roll, action } = (target as Element).closest<HTMLElement>('[data-roll], [data-action]')?.dataset ?? {};
  if (action === 'theme') switchTheme();
  if (action === 'house-rule')
    void import('../widgets/house-rules/flip.ts').then((module) => module.flip(target as Element));
  if (roll || action === 'roll-log')
    void import('../widgets/roll-log/tray.tsx').then((module) => module.openTray(roll));
});

document.addEventListener('keydown', (event) => {
  const target = event.target as HTMLElement;
  if (!target.dataset.roll || (event.key !== 'Enter' && event.key !== ' ')) return;
  event.preventDefault();
  target.click();
});

// The contents and the roll tray close when the focus moves on, as they do for a tap, or they would cover it.
document.addEventListener('focusin', ({ target }) => {
  if (!(target as Element).closest('[popover], [popovertarget]'))
    for (const panel of document.querySelectorAll<HTMLElement>('[popover=auto]')) panel.togglePopover?.(false);
});

const rail = [...document.querySelectorAll<HTMLAnchorElement>('.rail a')];
const passed = new Map<string, boolean>();
const reading = new IntersectionObserver(
  (seen) => {
    for (const { target, isIntersecting } of seen) passed.set(`#${target.id}`, isIntersecting);
    const current = rail.findLast(({ hash }) => passed.get(hash));
    for (const link of rail) link.ariaCurrent = link === current ? 'location' : null;
  },
  // All of the page above the top third of the screen, so that a jump past a heading counts too.
  { rootMargin: '1000000px 0px -65%' },
);
for (const heading of document.querySelectorAll('main h2[id]')) reading.observe(heading);
