import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADDRESSES } from '../support/addresses.ts';
import { ASTRO, test } from '../support/releases.ts';
import { openSearch, results } from '../support/search.ts';
import { expect, output, wakeAll } from '../support/site.ts';
import { gzippedSize } from '../support/weight.ts';

const BUILD_MS = 400_000;
const isOtherGame = (address) => /^\/other-games\/./.test(address);
const saved = (page) => expect(page.locator('[data-offline]')).toContainText('works offline', { timeout: 60_000 });
const releaseOf = (page) => page.locator('html').getAttribute('data-release');

/** A look-up in the answer index, one that only Pagefind can answer, and a roll whose code loads on demand. */
async function expectSearchToWork(page, price = '1,600') {
  const field = await openSearch(page);
  await field.fill('laser rifle');
  await expect(results(page).first()).toContainText(price);
  await field.fill('gorge');
  await expect(page.locator('.excerpt').first()).toContainText('gorge');
  await field.fill('hit location');
  await results(page).first().getByRole('button', { name: 'Roll', exact: true }).click();
  await expect(results(page).first().locator('tr.lit')).toBeVisible();
}

test('after one visit, every page, tool and search of Lazarus works with no network', async ({ page, host }) => {
  test.slow();
  await page.goto(host.at('/'));
  await saved(page);
  host.down = true;

  const files = [...new Set(host.requests.map((path) => path.replace(/\/$/, '/index.html')))];
  expect(files.filter((file) => /other-games\/.*\/|(search|offline)-\w+\/(?!lazarus)/.test(file))).toEqual([]);
  expect(files.reduce((total, file) => total + gzippedSize(file), 0)).toBeLessThan(1_200_000);

  for (const address of ADDRESSES.filter((each) => !isOtherGame(each))) {
    expect((await page.goto(host.at(address))).status(), address).toBe(200);
    await wakeAll(page);
  }
  await page.goto(host.at('/tools/starship?length=80'));
  await expect(output(page, 'cost').first()).toHaveText('800,000');
  await page.goto(host.at('/search/?q=helmet'));
  await expect(results(page).first()).toContainText('250');
  await expectSearchToWork(page);
});

test('another game is kept only once it is visited, with its code and its search', async ({ page, host }) => {
  const pages = ADDRESSES.filter((address) => address.startsWith('/other-games/star-frontiers/'));
  await page.goto(host.at('/'));
  await saved(page);
  host.requests.length = 0;
  await page.goto(host.at(pages[0]));
  await saved(page);
  expect(host.requests.filter((path) => /_astro\/[^/]+\.js$/.test(path)).length).toBeGreaterThan(0);
  host.down = true;
  for (const address of pages) {
    await page.goto(host.at(address));
    await wakeAll(page);
  }
  await (await openSearch(page)).fill('gridsuit');
  await expect(results(page).first()).toContainText('Gridsuit');
});

test('a missing page is a 404 with or without a network, and an unsaved game says so', async ({ browser, host }) => {
  // Not the usual context, which takes a logged 404 for a fault.
  const page = await browser.newPage({ serviceWorkers: 'allow' });
  await page.goto(host.at('/'));
  await saved(page);
  for (host.down of [false, true]) {
    expect((await page.goto(host.at('/rules/nothing/'))).status()).toBe(404);
    await expect(page.getByText('Error 404')).toBeVisible();
  }
  await page.goto(host.at('/other-games/star-frontiers/'));
  await expect(page.getByText('This game is not saved')).toBeVisible();
  await page.close();
});

test('a reader who saves data gets the copy only on request', async ({ page, host }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } }));
  await page.clock.install();
  await page.goto(host.at('/rules/dice/'));
  const button = page.getByRole('button', { name: 'Save for offline use' });
  await expect(button).toBeVisible();
  // A request would reach the host a moment after the clock has run, so watch the call that makes it as well.
  await page.evaluate(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = (...args) => {
      window.registered = true;
      return register(...args);
    };
  });
  await page.clock.runFor(60_000);
  expect(await page.evaluate(() => window.registered)).toBeUndefined();
  expect(host.requests).not.toContain('/sw.js');
  await button.click();
  await saved(page);
});

test('with no service workers, as on plain HTTP, search works and nothing is promised', async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.serviceWorker;
    delete window.caches;
  });
  await page.goto('/rules/dice/');
  await expectSearchToWork(page);
  await expect(page.locator('[data-offline]')).toBeEmpty();
});

test('the browser finds the site installable', async ({ page, context, request }) => {
  await page.goto('/');
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe('standalone');
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src } of icons) await expect(await request.get(src)).toBeOK();
});

test('a new release replaces the old without mixing them or disturbing an edit', async ({ context, host, project }) => {
  test.setTimeout(BUILD_MS);
  const weapons = join(project.root, 'src/rules/combat/weapons.ts');
  writeFileSync(weapons, readFileSync(weapons, 'utf8').replace(/\b1_?600\b/, '1777'));
  const next = await project.build();

  const [editing, reading] = [await context.newPage(), await context.newPage()];
  await editing.goto(host.at('/tools/character/'));
  await saved(editing);
  await wakeAll(editing);
  await editing.getByLabel('Character name').fill('Marit');
  await reading.goto(host.at('/rules/weapons/'));
  const old = await releaseOf(reading);

  host.folder = next;
  await editing.evaluate(() => {
    window.replaced = new Promise((done) =>
      navigator.serviceWorker.addEventListener('controllerchange', () => done(true)),
    );
  });
  await reading.reload();
  expect(await editing.evaluate(() => window.replaced)).toBe(true);
  host.down = true;

  await reading.reload();
  await saved(reading);
  expect(await releaseOf(reading)).not.toBe(old);
  await expect(reading.locator('#laser-rifle')).toContainText('1,777');
  await expectSearchToWork(reading, '1,777');

  // The old page was never reloaded, and what it loads late is still of its own release.
  await editing.getByLabel('Character name').press('End');
  await editing.keyboard.type(' Okafor');
  await expectSearchToWork(editing, '1,600');
  expect(await releaseOf(editing)).toBe(old);

  await editing.close();
  await reading.goto(host.at('/tools/character/'));
  await wakeAll(reading);
  await expect(reading.getByLabel('Character name')).toHaveValue('Marit Okafor');
  await expect.poll(() => reading.evaluate(async () => (await caches.keys()).length)).toBe(1);
});

test('under a sub-path, the pages, a widget, search and the offline copy all work', async ({ page, host, project }) => {
  test.setTimeout(BUILD_MS);
  host.base = '/lazarus/';
  host.folder = await project.build({ SITE_URL: 'http://localhost/lazarus/' });
  await page.goto(host.at('/'));
  await expectSearchToWork(page);
  await saved(page);
  expect(host.requests.filter((path) => !path.startsWith('/lazarus/'))).toEqual([]);

  host.down = true;
  await page.goto(host.at('/tools/dice/?roll=2D6-2'));
  await expect(output(page, 'mean')).toHaveText('5');
  await expectSearchToWork(page);
  await page.getByRole('combobox', { name: 'Search the book' }).fill('gorge');
  await results(page).filter({ hasText: 'gorge' }).first().getByRole('link').click();
  await expect(page).toHaveURL(host.at('/rules/skill-rolls/#difficulty'));
  await page.getByRole('link', { name: /^Next/ }).click();
  await expect(page).toHaveURL(host.at('/rules/actions/'));
});

test('search works in the dev server', async ({ browser, project }) => {
  test.setTimeout(BUILD_MS);
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', NO_COLOR: '1' };
  const server = spawn(process.execPath, [ASTRO, 'dev', '--port', '0', '--ignore-lock'], { cwd: project.root, env });
  const page = await browser.newPage();
  try {
    let log = '';
    server.stdout.on('data', (text) => {
      log += text;
    });
    await expect.poll(() => log, { timeout: 90_000 }).toMatch(/http:\/\/localhost:\d+/);
    await page.goto(`${/http:\/\/localhost:\d+/.exec(log)[0]}/search/?q=gorge`, { timeout: 90_000 });
    await expect(page.locator('.excerpt').first()).toContainText('gorge', { timeout: 180_000 });
    await page.getByRole('combobox').fill('laser rifle');
    await expect(results(page).first()).toContainText('1,600');
  } finally {
    await page.close();
    server.kill();
  }
});
