import { UNHURT } from '../../src/rules/wounds/health.ts';
import { addressesWith } from '../support/addresses.ts';
import { stock } from '../support/library.ts';
import { fixture } from '../support/records.ts';
import { expect, test, wakeAll } from '../support/site.ts';

const stats = (level) => ({ ag: level, in: level, pe: level, st: level });

const READERS = [
  fixture('character', { health: { ...UNHURT, damage: 5 } }),
  fixture('character', { name: '', stats: stats(3), skills: [], equipment: [], health: UNHURT }),
  fixture('character', { name: 'A very long name '.repeat(9), stats: stats(9), health: UNHURT }),
];

const heights = (page) =>
  page
    .locator('main .widget:not(.step)')
    .evaluateAll((panels) => panels.map((panel) => `${panel.ariaLabel}: ${panel.offsetHeight}`));

for (const address of addressesWith('yours-who')) {
  test(`${address} keeps every panel’s height as the reader’s character loads`, async ({ page }) => {
    await page.goto(address);
    const example = await heights(page);
    for (const reader of READERS) {
      await stock(page, [reader]);
      await page.goto(address);
      await wakeAll(page);
      await expect(page.locator('.yours-who').first()).toContainText('Your character');
      expect.soft(await heights(page), reader.data.name.slice(0, 20)).toEqual(example);
    }
  });
}
