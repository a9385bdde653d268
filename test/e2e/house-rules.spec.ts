import { HOUSE_RULE_IDS } from '../../src/rules/house-rules.ts';
import { violations } from '../support/accessibility.ts';
import { shareLink, stock, storedTexts, visit } from '../support/library.ts';
import { fixture } from '../support/records.ts';
import { expect, output, press, test, widget } from '../support/site.ts';

const RULINGS = '/reference/rulings/';
const MELEE = 'Melee must be bought';
const UNTRAINED = 'Untrained rolls';

const notice = (page, id) => page.locator(`p.house-on[data-house-rule="${id}"]`).first();
const switchedOn = (page) => page.evaluate(() => localStorage.getItem('lazarus:house-rules'));

test('the page of rulings lists every ruling and every switch', async ({ page }) => {
  await page.goto(RULINGS);
  const [, total] = /Of our (\d+) rulings/.exec(await page.locator('main').innerText());
  await expect(page.locator('.rulings dt')).toHaveCount(Number(total));
  await expect(page.getByRole('checkbox')).toHaveCount(HOUSE_RULE_IDS.length);
});

test('each switch shows a notice on its rule’s page, with no script but the page’s first', async ({ page }) => {
  await page.goto(RULINGS);
  const addresses = await page
    .locator('.house-switches a')
    .evaluateAll((links) => links.map(({ hash }) => document.querySelector(`${hash} a`).href));
  await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.addInitScript(() =>
    Reflect.set(
      window,
      'IntersectionObserver',
      class {
        observe() {}
      },
    ),
  );
  for (const [at, id] of HOUSE_RULE_IDS.entries()) {
    await page.evaluate((only) => localStorage.setItem('lazarus:house-rules', only), id);
    await page.goto(addresses[at]);
    await page.reload();
    await expect(notice(page, id)).toBeVisible();
    await expect(page.locator(`p.house-on:not([data-house-rule="${id}"]):visible`)).toHaveCount(0);
  }
});

test('a switch in a note and its twin on the page of rulings move together, across tabs', async ({ page, context }) => {
  const ines = fixture('character', { houseRules: {} });
  await stock(page, [ines]);
  const before = await storedTexts(page);
  await visit(page, RULINGS);
  const address = await page.locator('#ruling-melee-is-free a').getAttribute('href');

  const rule = await visit(await context.newPage(), address);
  await expect(notice(rule, 'boughtMelee')).toBeHidden();
  await rule.locator('#ruling-melee-is-free').click();
  await press(rule, 'Switch it on');
  await expect(notice(rule, 'boughtMelee')).toContainText(MELEE);
  await expect(rule.getByRole('button', { name: 'Switch it off' })).toBeFocused();

  await expect(page.getByLabel(MELEE, { exact: true })).toBeChecked();
  expect(await storedTexts(page)).toEqual(before);
  await page.getByLabel(MELEE, { exact: true }).uncheck();
  await expect(notice(rule, 'boughtMelee')).toBeHidden();
});

test('a link to a set of house rules asks before it changes anything', async ({ page }) => {
  await page.goto(RULINGS);
  const panel = await widget(page, 'Your house rules');
  await panel.getByLabel(MELEE, { exact: true }).check();
  const link = await shareLink(page);
  await press(panel, 'Switch all off');
  await panel.getByLabel(UNTRAINED, { exact: true }).check();

  await page.goto('/404.html');
  await page.goto(link);
  const offer = page.getByRole('dialog', { name: 'House rules from a link' });
  await expect(offer).toContainText(`Switch on: ${MELEE}`);
  await expect(offer).toContainText(`Switch off: ${UNTRAINED}`);
  expect(await violations(page)).toEqual([]);
  await press(offer, 'Keep mine');
  await page.waitForURL(RULINGS);
  expect(await switchedOn(page)).toBe('untrainedRolls');

  await page.goto(link.slice(0, -5));
  await expect(offer.getByRole('alert')).toContainText('This link is incomplete');
  await press(offer, 'Close');
  await page.waitForURL(RULINGS);

  await page.goto(link);
  await press(offer, 'Use them');
  await expect(output(panel, 'house-rules')).toHaveText(`1 of ${HOUSE_RULE_IDS.length} on`);
  expect(await switchedOn(page)).toBe('boughtMelee');
});
