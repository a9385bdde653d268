// The one script on every page. It counts against every first view, so anything sizeable loads on demand.
import { offerCopy } from '../offline/keep-copy.ts';
import { offerSearch } from '../search/open.ts';
import './reading-aids.ts';
import { switchTheme } from './theme.ts';

offerSearch();
addEventListener('load', offerCopy);

document.addEventListener('click', async ({ target }) => {
  const { roll, action } = (target as Element).closest<HTMLElement>('[data-roll], [data-action]')?.dataset ?? {};
  if (action === 'theme') switchTheme();
  if (action === 'house-rule') (await import('../widgets/house-rules/flip.ts')).flip(target as Element);
  if (roll || action === 'roll-log') (await import('../widgets/roll-log/tray.tsx')).openTray(roll);
});

document.addEventListener('keydown', (event) => {
  const target = event.target as HTMLElement;
  if (!target.dataset.roll || (event.key !== 'Enter' && event.key !== ' ')) return;
  event.preventDefault();
  target.click();
});

const rail = [...document.querySelectorAll<HTMLAnchorElement>('.rail a')];
const reading = new IntersectionObserver(
  (seen) => {
    const id = seen.findLast((entry) => entry.isIntersecting)?.target.id;
    if (id) for (const link of rail) link.ariaCurrent = link.hash === `#${id}` ? 'location' : null;
  },
  { rootMargin: '0px 0px -65%' },
);
for (const heading of document.querySelectorAll('main h2[id]')) reading.observe(heading);
