import { shareLink, visit } from '../support/library.ts';
import { expect, output, rollFaces, sideways, test, widget } from '../support/site.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('a button that has nothing left to do keeps the focus, and does nothing', async ({ page }) => {
  await visit(page, '/rules/healing/');
  const aid = await widget(page, 'First aid');
  await rollFaces(aid, 1);
  await expect(button(aid, 'Give first aid')).toBeDisabled();
  await expect(button(aid, 'Give first aid')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(aid.locator('.face-prompt')).toHaveCount(0);
  await expect(output(aid, 'result')).toContainText('stabilised');
});

test('a button that takes its result down hands the focus back to the roll', async ({ page }) => {
  await visit(page, '/rules/healing/');
  const aid = await widget(page, 'First aid');
  await rollFaces(aid, 1);
  await button(aid, 'Start again').press('Enter');
  await expect(button(aid, 'Give first aid')).toBeFocused();
});

test('a skill’s row keeps the focus when its button goes, and hands it on when the row does', async ({ page }) => {
  await visit(page, '/tools/character/');
  const skills = await widget(page, 'Skills');
  await button(skills, 'Buy Stealth').press('Enter');
  await button(skills, 'Lower Stealth').press('Enter');
  await expect(button(skills, 'Buy Stealth')).toBeFocused();
  await button(skills, 'Add a Drive specialty').press('Enter');
  await button(skills, 'Bike').press('Enter');
  await expect(button(skills, 'Add a Drive specialty')).toBeFocused();
  await button(skills, 'Lower Drive (Bike)').press('Enter');
  await expect(button(skills, 'Add a Drive specialty')).toBeFocused();
});

/** Focuses every control, down the page and back up, and lists those that come to rest under something else. */
const covered = (page) =>
  page.locator('main :is(button, summary, select, input):not([tabindex="-1"])').evaluateAll((controls) =>
    [...controls, ...controls.toReversed()].flatMap((control) => {
      control.blur();
      control.focus();
      if (document.activeElement !== control) return [];
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? [] : [control.outerHTML];
    }),
  );

for (const address of ['/tools/character/', '/tools/starship/', '/tools/attack/']) {
  test(`${address} fits a zoomed screen, and no bar hides the focus`, async ({ page }) => {
    await visit(page, address);
    for (const [width, height] of [
      [320, 640],
      [720, 450],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      expect.soft(await sideways(page)).toBe(0);
      expect.soft(await covered(page), `at ${width} px`).toEqual([]);
    }
  });
}

test('the contents close when Tab leaves them, and their button still shuts them', async ({ page }) => {
  await page.goto('/rules/dice/');
  const contents = page.getByRole('navigation', { name: 'Contents' });
  await button(page, 'Contents').press('Enter');
  await contents.getByRole('link', { name: 'Learn to play' }).focus();
  await button(page, 'Contents').click();
  await expect(contents).toBeHidden();
  await button(page, 'Contents').press('Enter');
  await contents.getByRole('link', { name: 'Other games' }).press('Tab');
  await expect(contents).toBeHidden();
});

test('the roll tray closes when Tab moves on, and the log gives the focus back to its button', async ({ page }) => {
  await page.goto('/rules/dice/');
  const tray = page.locator('.tray');
  await page.locator('.roll').first().press('Enter');
  await expect(tray).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(tray).toBeHidden();
  await button(page, 'Roll log').press('Enter');
  await expect(tray).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Roll log')).toBeFocused();
});

test('a share link says in view that it is copied, and saving it keeps the focus', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await visit(page, '/tools/starship/');
  const link = await shareLink(page);
  await expect(page.getByText('Copied.')).toBeInViewport();
  await expect(button(page, 'Copy Link')).toBeFocused();
  await page.goto(link);
  await button(page, 'Save a copy').press('Enter');
  await expect(page.getByRole('link', { name: 'Open to edit' })).toBeFocused();
});

test('the focus goes with the page to the next skill pool, and to an attack from the sheet', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await visit(page, '/tools/character/');
  await button(page, 'Play Dara').click();
  await button(page, 'On to Intelligence').press('Enter');
  await expect(page.getByRole('radio', { name: /^IN/ })).toBeFocused();
  await button(page, 'Attack: Slug pistol').press('Enter');
  const attack = page.getByRole('region', { name: 'Attack', exact: true });
  await expect(attack).toBeFocused();
  const lines = (figures) => figures.map((figure) => figure.getClientRects().length);
  expect(await attack.locator('.attack > .readouts output').evaluateAll(lines)).toEqual([1, 1, 1]);
});

test('a fold that takes the focus comes out from under the ship designer’s bar', async ({ page }) => {
  await visit(page, '/tools/starship/');
  const fold = page.locator('summary', { hasText: 'Start another ship' });
  const bar = page.locator('.ship-bar');
  await fold.evaluate((summary) => scrollBy(0, summary.getBoundingClientRect().top - 80));
  await fold.focus();
  const { y, height } = await bar.boundingBox();
  expect((await fold.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
});
