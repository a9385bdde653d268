import { readFileSync } from 'node:fs';
import { violations } from '../support/accessibility.ts';
import { ADDRESSES } from '../support/addresses.ts';
import { stock } from '../support/library.ts';
import { expect, layoutShift, sideways, test, wakeAll } from '../support/site.ts';
import { recordsFor } from '../support/usual-records.ts';
import { budgetOf, weigh } from '../support/weight.ts';

for (const address of ADDRESSES) {
  test(`${address} is light, steady, accessible and fits a phone`, async ({ page }) => {
    const weight = weigh(page);
    const budget = budgetOf(address);
    await page.goto(address);
    expect.soft(await weight(), 'first view, kB').toBeLessThanOrEqual(budget.firstView);
    const height = () => page.evaluate(() => document.body.scrollHeight);
    const asleep = await height();

    await wakeAll(page);
    expect.soft(await weight(), 'with every widget awake, kB').toBeLessThanOrEqual(budget.awake);
    expect.soft(await layoutShift(page), 'layout shift').toBe(0);
    expect.soft(await height(), 'height once awake').toBe(asleep);
    expect.soft(await sideways(page), 'sideways scroll').toBe(0);
    await expect
      .soft(page.locator('meta[http-equiv="content-security-policy"]'))
      .toHaveAttribute('content', /^(?!.*unsafe-inline)default-src 'self'/);

    // Open every note and fold and make every roll, so that what they reveal is checked too.
    await page.evaluate(async () => {
      for (const details of document.querySelectorAll('main details')) details.open = true;
      for (const button of document.querySelectorAll('.roller .primary')) button.click();
    });
    await page.waitForLoadState('networkidle');
    expect.soft(await page.locator('main').innerText()).not.toMatch(/\bNaN\b|\bundefined\b|\[object /);
    expect.soft(await sideways(page), 'sideways scroll with everything open').toBe(0);
    expect.soft(await violations(page)).toEqual([]);
  });
}

// What a saved fight weighs depends on who is in it, and is tested with the tracker.
const READ_SAVES = ADDRESSES.filter(
  (address) =>
    !/other-games|encounter/.test(address) && readFileSync(`dist${address}index.html`).includes('<astro-island'),
);

for (const address of READ_SAVES) {
  test(`${address} is as light and steady for a reader with saves`, async ({ page }) => {
    await stock(page, recordsFor(address, 1));
    const weight = weigh(page);
    await page.goto(address);
    await wakeAll(page);
    expect.soft(await weight(), 'with every widget awake, kB').toBeLessThanOrEqual(budgetOf(address).awake);
    expect.soft(await layoutShift(page), 'layout shift').toBe(0);
    expect.soft(await sideways(page), 'sideways scroll').toBe(0);
  });
}
