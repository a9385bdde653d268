import { addressesWith } from '../support/addresses.ts';
import { importFile, stock, visit } from '../support/library.ts';
import { backupOf, FROZEN_KINDS, fixture } from '../support/records.ts';
import { expect, test, wakeAll } from '../support/site.ts';

const MARKUP = '"><x-leak>Ω</x-leak>';

const expectText = (page) => expect(page.locator('x-leak')).toHaveCount(0);

async function openFolds(page) {
  await page.locator('main details').evaluateAll((folds) => {
    for (const fold of folds) fold.open = true;
  });
  await page.waitForLoadState('networkidle');
}

for (const address of addressesWith('<astro-island')) {
  test(`markup typed into any field of ${address} stays text`, async ({ page }) => {
    await visit(page, address);
    await openFolds(page);
    await page.evaluate(async (markup) => {
      for (const field of document.querySelectorAll('main :is(input:not([type]), [type=text], textarea)')) {
        field.value = markup;
        for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
        await new Promise((done) => setTimeout(done));
      }
      for (const button of document.querySelectorAll('.roller .primary')) button.click();
    }, MARKUP);
    await expectText(page);
    expect(await page.locator('main').innerText()).not.toMatch(/\bNaN\b/);
  });
}

for (const query of [
  '/tools/dice/?roll=',
  '/tools/character/?ag=',
  '/tools/starship/?length=',
  '/tools/starship/?stock=',
  '/tools/attack/?weapon=',
  '/tools/attack/?distance=',
]) {
  test(`markup in ${query} is refused as text`, async ({ page }) => {
    await visit(page, query + encodeURIComponent(MARKUP));
    await expect(page.getByRole('alert').first()).toBeVisible();
    await expectText(page);
  });
}

test('markup in imported records stays text in the library', async ({ page }) => {
  await visit(page, '/library/');
  await importFile(page, backupOf(FROZEN_KINDS.map((kind) => fixture(kind, { name: MARKUP }))));
  await expect(page.locator('.library-row').filter({ hasText: MARKUP })).toHaveCount(FROZEN_KINDS.length);
  await expectText(page);
});

test('markup in a saved character stays text in the book', async ({ page }) => {
  await stock(page, [fixture('character', { name: MARKUP, notes: MARKUP, career: MARKUP })]);
  for (const address of ['/rules/character-sheet/', '/rules/close-combat/', '/tools/attack/']) {
    await page.goto(address);
    await wakeAll(page);
    await expect(page.locator('main')).toContainText(MARKUP);
    await expectText(page);
  }
});
