import { expect, test, wakeAll } from '../support/site.ts';

const TOUCH = 44;

for (const [address, targets] of [
  ['/tools/character/', '.stepper input'],
  ['/tools/starship/', '.stepper input'],
  ['/other-games/star-frontiers/languages/', '.stepper input'],
  ['/reference/rulings/', '.rulings dt a'],
]) {
  test(`${address} gives a finger room on ${targets}`, async ({ page }) => {
    await page.goto(address);
    await wakeAll(page);
    const sides = await page
      .locator(`${targets}:visible`)
      .evaluateAll((all) => all.flatMap((each) => [each.offsetWidth, each.offsetHeight]));
    expect(sides).not.toEqual([]);
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(TOUCH);
  });
}

test('a table that scrolls keeps the name of each row in view', async ({ page }) => {
  await page.setViewportSize({ width: 240, height: 740 });
  await page.goto('/other-games/serena-dawn/space-combat/');
  const table = page.locator('#results-table');
  const row = table.locator('tbody tr').first();
  await row.getByRole('cell').last().scrollIntoViewIfNeeded();
  expect(await table.evaluate((frame) => frame.scrollLeft)).toBeGreaterThan(0);
  await expect(row.getByRole('rowheader')).toBeInViewport({ ratio: 0.9 });
});

for (const [address, caption] of [
  ['/rules/starships/', 'Bare hulls at a glance'],
  ['/rules/starship-weapons/', 'Ship weapons'],
  ['/other-games/star-frontiers/weapons/', 'Energy weapons'],
  ['/other-games/star-frontiers/weapons/', 'Projectile weapons'],
  ['/other-games/rogue-matter/vehicles-and-guns/', 'Weights and sizes'],
  ['/other-games/serena-dawn/travel/', 'Travel time, short trips'],
]) {
  test(`“${caption}” fits without scrolling`, async ({ page }) => {
    await page.goto(address);
    const table = page.getByRole('group', { name: caption, exact: true });
    await table.scrollIntoViewIfNeeded();
    await expect.poll(() => table.evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);
  });
}
