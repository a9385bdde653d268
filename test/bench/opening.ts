import { addressesWith } from '../support/addresses.ts';
import { stock } from '../support/library.ts';
import { recordsFor } from '../support/usual-records.ts';
import { percentile, throttle, VISITS } from './phone.ts';

/** From asking for a page over slow 4G to the frame in which every widget on it can be used. */
async function timeOpening(page, address) {
  await throttle(page, { link: true });
  await page.goto(address, { waitUntil: 'commit' });
  return page.evaluate(async () => {
    while (document.readyState === 'loading') await new Promise(requestAnimationFrame);
    for (const island of document.querySelectorAll('astro-island')) island.dispatchEvent(new Event('focusin'));
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('astro-island:not([data-awake]), .enc-opening'));
    return performance.now();
  });
}

export async function openingTimes(phone, filter) {
  const rows = [];
  for (const address of addressesWith('<astro-island').filter((each) => filter.test(each))) {
    const [fresh, saved] = [[], []];
    for (let visit = 0; visit < VISITS; visit++) {
      fresh.push(await phone.visit((page) => timeOpening(page, address)));
      await phone.visit(async (page) => {
        await stock(page, recordsFor(address, 1));
        saved.push(await timeOpening(page, address));
      });
    }
    rows.push({ page: address, median: percentile(fresh, 0.5), 'with a save': percentile(saved, 0.5) });
  }
  return rows;
}
