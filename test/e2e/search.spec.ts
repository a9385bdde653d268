import { HOUSE_RULES_KEY } from '../../src/state/house-rules-key.ts';
import { violations } from '../support/accessibility.ts';
import { openSearch, results } from '../support/search.ts';
import { expect, giveFaces, output, test } from '../support/site.ts';
import { gzippedSize } from '../support/weight.ts';

const PAGE = '/rules/dice/';
const dialog = (page) => page.getByRole('dialog', { name: 'Search' });
const status = (page) => page.locator('.search').getByRole('status').first();
const settled = (page) => expect(status(page)).toContainText(/\d+ found/);

async function search(page, query, address = PAGE) {
  const field = await openSearch(page, address);
  await field.fill(query);
  return results(page).first();
}

function listen(page) {
  const paths = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  return paths;
}

for (const key of ['/', 'Control+k']) {
  test(`${key} opens search, and Escape gives the focus back`, async ({ page }) => {
    await page.goto(PAGE);
    const link = page.getByRole('link', { name: 'Credits' }).last();
    await link.focus();
    await page.keyboard.press(key);
    await expect(page.getByRole('combobox')).toBeFocused();
    await page.keyboard.type('aim');
    await page.keyboard.press('Escape');
    await expect(dialog(page)).toBeHidden();
    await expect(link).toBeFocused();
  });
}

test('a slash typed in a field stays there', async ({ page }) => {
  await page.goto('/tools/dice/');
  await page.getByLabel('Dice to roll').press('End');
  await page.keyboard.press('/');
  await expect(page.getByLabel('Dice to roll')).toHaveValue('2D6/');
});

test('what is typed while search loads is kept', async ({ page }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route('**/answers.json', (route) => released.then(() => route.continue()));
  await page.goto(PAGE);
  await page.keyboard.type('/laser ri');
  release();
  await expect(page.getByRole('combobox')).toBeFocused();
  await page.keyboard.type('fle');
  await expect(page.getByRole('combobox')).toHaveValue('laser rifle');
});

test('nothing is fetched before the tap, and one round of small requests answers', async ({ page }) => {
  const paths = listen(page);
  let round = null;
  await page.route('**/_astro/**', (route) => (round ? void round.push(route) : route.continue()));
  await page.goto(PAGE, { waitUntil: 'networkidle' });
  expect(paths.filter((path) => /search|mount/.test(path))).toEqual([]);

  // The first round is held back until all of it has been asked for. Nothing later is ever answered.
  round = [];
  await page.keyboard.type('/hit location');
  const scripts = await page.locator('link[rel=modulepreload]').count();
  await expect.poll(() => round.length).toBeGreaterThan(scripts);
  const first = [...round];
  for (const route of first) await route.continue();
  await expect(results(page).first()).toContainText(/Hit location.*Torso/);
  expect(first.length).toBeLessThanOrEqual(6);
  const bytes = first.reduce((total, route) => total + gzippedSize(new URL(route.request().url()).pathname), 0);
  expect(bytes).toBeLessThan(34_000);
});

test('once the reader has searched, a later page has search ready before the tap', async ({ page }) => {
  await expect(await search(page, 'stun')).toBeVisible();
  const ready = page.waitForEvent(
    'requestfinished',
    (request) => request.frame().url().endsWith('/navy/') && request.url().endsWith('/text.json'),
  );
  await page.goto('/setting/navy/');
  await ready;
  await expect(page.getByRole('searchbox').or(page.getByRole('combobox'))).toHaveCount(0);
  await page.route('**/_astro/**', () => {});
  await page.keyboard.type('/badly wounded');
  await expect(results(page).first()).toContainText(/^Badly wounded/);
});

test('the arrows choose a result, and Enter lands on its row and marks it', async ({ page }) => {
  const first = await search(page, 'laser rifle');
  const field = page.getByRole('combobox');
  await expect(field).toHaveAttribute('aria-expanded', 'true');
  // The arrows wrap round, so the list must have stopped growing.
  await settled(page);
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp']) await field.press(key);
  const chosen = first.getByRole('gridcell', { selected: true });
  await expect(field).toHaveAttribute('aria-activedescendant', await chosen.getAttribute('id'));
  await field.press('Enter');
  await expect(page).toHaveURL('/rules/weapons/#laser-rifle');
  await expect(page.locator('tr:target')).toBeInViewport();
  await expect(page.locator('tr:target')).not.toHaveCSS('box-shadow', 'none');
});

test('a result on the same page closes the dialog and marks its heading', async ({ page }) => {
  await (await search(page, 'falling', '/rules/hazards/')).getByRole('link').click();
  await expect(dialog(page)).toBeHidden();
  await expect(page.locator('h2:target')).toHaveText('Falling');
  await expect(page.locator('h2:target')).toBeInViewport();
});

for (const [query, faces, result, lit] of [
  ['hit location', [1, 6], 'Right arm: −1 damage', /^Arm/],
  ['critical hit table', [12], '16, read as 12: No effect', /^12/],
  ['scatter', [4, 2], '4 m left', /^Left/],
  ['jams', [6, 3], 'Jam: out for 4 rounds', /^Slug.*6/],
]) {
  test(`${query} rolls in place with real dice, lights its row and is logged`, async ({ page }) => {
    const first = await search(page, query);
    await first.getByLabel('Use real dice').check();
    await first.getByRole('button', { name: 'Roll', exact: true }).click();
    await giveFaces(first, ...faces);
    await expect(output(first, 'result')).toHaveText(result);
    await expect(first.locator('tr.lit')).toHaveText(lit);
    await page.getByRole('button', { name: 'Close' }).click();
    await page.getByRole('button', { name: 'Roll log' }).click();
    await expect(page.getByRole('dialog', { name: 'Roll log' })).toContainText(result);
  });
}

test('the controls in a result share no id with the page', async ({ page }) => {
  await expect((await search(page, 'hit location', '/tools/dice/')).getByLabel('Kind of attack')).toBeVisible();
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);
});

test('a table in a result follows the house rules', async ({ page }) => {
  await page.goto('/rules/ranged-combat/');
  await page.locator('#ruling-high-blows').click();
  await page.getByRole('button', { name: 'Switch it on' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-house', /rerollHighBlows/);
  const first = await search(page, 'hit location');
  await first.getByLabel('Kind of attack').selectOption('physical');
  await first.getByLabel('Use real dice').check();
  await first.getByRole('button', { name: 'Roll', exact: true }).click();
  await giveFaces(first, 6, 1);
  await expect(output(first, 'result')).toHaveText('Torso: normal damage');
});

for (const [query, written] of [
  ['1D6+2', '1D6+2'],
  ['1d6 + 2', '1D6+2'],
  ['2d6-2', '2D6−2'],
  ['d12', 'D12'],
]) {
  test(`${query} gives a roller and the passages that hold it`, async ({ page }) => {
    const first = await search(page, query);
    await first.getByRole('button', { name: 'Roll', exact: true }).click();
    await expect(output(first, 'result')).toHaveText(/^Total \d+$/);
    await settled(page);
    const passages = await results(page).allTextContents();
    expect(passages.length).toBeGreaterThan(1);
    expect(passages.filter((text) => !text.includes(written))).toEqual([]);
  });
}

test('dice and hulls past their limits are refused by name', async ({ page }) => {
  const first = await search(page, '5000000d6');
  await expect(first.getByRole('alert')).toContainText('1,000 dice');
  await page.getByRole('combobox').fill('500 m ship');
  await expect(first.getByRole('alert')).toContainText('30 to 300');
});

test('a hull opens in the designer', async ({ page }) => {
  await (await search(page, '45 m ship')).getByRole('link').click();
  await expect(output(page, 'cost').first()).toHaveText('450,000');
});

test('Pagefind gets the corrected words, and its passages join below without moving the answers', async ({ page }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route('**/pagefind.js', (route) => released.then(() => route.continue()));
  await search(page, 'gernade');
  await expect(status(page)).toHaveText('Results for “grenade”');
  const boxes = () => results(page).evaluateAll((rows) => rows.map((row) => [row.textContent, row.offsetTop]));
  const before = await boxes();
  release();
  await settled(page);
  expect((await boxes()).slice(0, before.length)).toEqual(before);
  const passage = results(page)
    .filter({ has: page.locator('.excerpt') })
    .filter({ has: page.locator('[href*="#"]') })
    .first();
  await expect(passage.locator('mark').first()).toHaveText(/grenade/i);
  await passage.getByRole('link').click();
  await expect(page.locator(':is(h2, h3):target')).toBeInViewport();
});

test('a word that only an example holds is found by Pagefind', async ({ page }) => {
  await expect((await search(page, 'gorge')).locator('.excerpt mark').first()).toHaveText('gorge');
});

for (const query of ['unicorn', 'poison', 'axqzzy', '<img src=x onerror=alert(1)>', '(((', 'z'.repeat(5000)]) {
  test(`“${query.slice(0, 30)}” matches nothing, and says so`, async ({ page }) => {
    await search(page, query);
    await expect(status(page)).toContainText(`Nothing matches “${query.slice(0, 30)}`);
    await expect(results(page)).toHaveCount(0);
    await page.locator('.notice button').first().click();
    await expect(results(page).first()).toBeVisible();
  });
}

test('search covers the game being read, and fetches the others only when asked', async ({ page }) => {
  const paths = listen(page);
  await search(page, 'gridsuit');
  await expect(status(page)).toContainText('Nothing matches');
  expect(paths.filter((path) => path.includes('star-frontiers'))).toEqual([]);
  await page.getByLabel('Search all games').check();
  await expect(results(page).first()).toContainText(/Gridsuit.*Star Frontiers/);

  await search(page, 'damage', '/other-games/star-frontiers/');
  await settled(page);
  await expect(results(page).locator('a:not([href^="/other-games/star-frontiers/"])')).toHaveCount(0);
});

test('/search/?q= can be linked, and its address follows the query', async ({ page }) => {
  await page.goto('/search/?q=space+suit');
  await expect(results(page).first()).toContainText('2,500');
  await page.getByRole('combobox').fill('1d6+2');
  await page.reload();
  await expect(results(page).first()).toContainText('Roll 1D6+2');
  await page.locator('[data-search-open]').click();
  await expect(page.getByRole('combobox')).toBeFocused();
});

test('the dialog passes axe and fits a phone, whatever it shows', async ({ page }) => {
  const field = await openSearch(page, PAGE);
  for (const query of ['', 'unicorn', 'laser rifle', 'critical hits']) {
    await field.fill(query);
    await expect(status(page)).toContainText(/Type a|Nothing|found/);
    await field.press('ArrowDown');
    expect(await violations(page)).toEqual([]);
    expect(await page.locator('.found').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  }
});

test('a result that the reader has reached for keeps its place when the text arrives', async ({ page }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route('**/text.json', (route) => released.then(() => route.continue()));
  const field = await openSearch(page, PAGE);
  await field.fill('car explodes');
  const first = results(page).first().getByRole('link').first();
  const early = await first.getAttribute('href');
  await field.press('ArrowDown');
  release();
  await expect(results(page).filter({ hasText: 'reaches 0 hit points is destroyed' }).first()).toBeVisible();
  await expect(first).toHaveAttribute('href', early);
  await field.press('Space');
  await expect(first).not.toHaveAttribute('href', early);
});

test('a reader with house rules is told that answers give the standard ones', async ({ page }) => {
  const warning = dialog(page).getByRole('link', { name: 'your house rules' });
  await expect(await search(page, 'guided missile')).toBeVisible();
  await expect(warning).toHaveCount(0);
  await page.evaluate((key) => localStorage.setItem(key, 'dodgeGuidedMissiles'), HOUSE_RULES_KEY);
  await search(page, 'guided missile');
  await warning.click();
  await expect(page).toHaveURL(/rulings\/#house-rules$/);
});

test('a correction is shown in the reader’s own words', async ({ page }) => {
  const field = await openSearch(page, '/rules/dice/');
  await field.fill('am I bleding out');
  await expect(page.locator('.notice')).toContainText('Results for “am i bleeding out”');
});

test('a table is ready to roll for the facing or attack that was asked about, until the reader picks', async ({
  page,
}) => {
  const field = await openSearch(page, '/rules/dice/');
  const choice = results(page).first().locator('select');
  await field.fill('punch location');
  await expect(choice).toHaveValue('physical');
  await field.fill('aft crit');
  await expect(choice).toHaveValue('aft');
  await choice.selectOption('port');
  await field.pressSequentially('ical');
  await expect(choice).toHaveValue('port');
});
