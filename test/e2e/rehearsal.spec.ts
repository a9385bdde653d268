import { openTracker, pickScene, roll, TOOL } from '../support/fights.ts';
import { expect, test } from '../support/site.ts';

const stored = (page) => page.evaluate(() => ({ ...localStorage, ...sessionStorage }));

/** Opens a page, and waits until an element has been built and taken down again. */
async function rehearse(page, address, selector) {
  await page.addInitScript((wanted) => {
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        for (const node of addedNodes)
          if (node.matches?.(wanted) && !node.isConnected) document.documentElement.dataset.rehearsed = '';
    }).observe(document, { childList: true, subtree: true });
  }, selector);
  await page.goto(address);
  await expect(page.locator('html[data-rehearsed]')).toBeAttached();
}

test('a rehearsed roll is not shown, logged or stored', async ({ page }) => {
  await rehearse(page, '/tools/dice/', '.result');
  await expect(page.locator('.result')).toHaveCount(0);
  expect(await stored(page)).toEqual({ 'lazarus:real-dice': 'false', 'lazarus:roll-log': '[]' });
});

test('a rehearsed attack leaves the fight as it was', async ({ page }) => {
  await pickScene(await openTracker(page), 'Ship duel');
  await roll(page, 'Roll initiative', 6, 1);
  const before = await stored(page);
  await rehearse(page, TOOL, '.enc-report');
  await expect(page.locator('.enc-report')).toHaveCount(0);
  expect(await stored(page)).toEqual(before);
});

test('a rehearsed scene leaves the reader still to choose a character', async ({ page }) => {
  await rehearse(page, '/start/#play-a-scene', '.scene-story');
  await expect(page.locator('.scene .scene-story')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Play as' })).toBeVisible();
  expect(await stored(page)).toMatchObject({ 'lazarus:first-scene': 'null', 'lazarus:roll-log': '[]' });
});
