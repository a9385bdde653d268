import { violations } from '../support/accessibility.ts';
import { ADDRESSES } from '../support/addresses.ts';
import { expect, output, rollFaces, test, widget } from '../support/site.ts';

const paper = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

test('the front page offers a roll and three ways in', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('navigation', { name: 'Ways in' }).getByRole('link')).toHaveCount(3);
  const roll = await widget(page, 'Try a roll');
  await rollFaces(roll, 7);
  await expect(output(roll, 'result')).toContainText('slides open');
});

test('the theme follows the system until the reader chooses, and prints black on white', async ({ page }) => {
  await page.goto('/rules/dice/');
  const light = await paper(page);
  await page.getByRole('button', { name: 'Light or dark theme' }).click();
  await page.reload();
  const dark = await paper(page);
  expect(dark).not.toBe(light);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.locator('h1')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await page.emulateMedia({ media: 'screen' });
  await page.getByRole('button', { name: 'Light or dark theme' }).click();
  expect(await paper(page)).toBe(light);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await paper(page)).toBe(dark);
});

test('the contents and the roll tray are accessible when open, and work by keyboard', async ({ page }) => {
  await page.goto('/rules/dice/');
  await page.getByRole('button', { name: 'Contents' }).press('Enter');
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await page.locator('.roll').first().press('Space');
  await expect(output(page.locator('.tray'), 'total')).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(page.locator('.tray')).toBeHidden();
});

test('a wide screen is accessible, and its rail follows the reader', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto('/rules/skill-rolls/');
  const link = page.getByRole('navigation', { name: 'On this page' }).getByRole('link', { name: 'Difficulty' });
  await link.click();
  await expect(link).toHaveAttribute('aria-current', 'location');
  expect(await violations(page)).toEqual([]);
});

test('the sitemap lists every page of the book', async ({ request }) => {
  const sitemap = await (await request.get('/sitemap.xml')).text();
  const listed = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => new URL(address).pathname);
  expect(listed.sort()).toEqual(ADDRESSES.filter((address) => !['/search/', '/offline/'].includes(address)));
});

test('a wrong address gets the 404 page', async ({ request }) => {
  const response = await request.get('/rules/no-such-rule/');
  expect(response.status()).toBe(404);
  expect(await response.text()).toContain('Nothing on the scanners');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the contents open, and a rule page has its tables, rulings and figures', async ({ page }) => {
    await page.goto('/rules/dice/');
    await page.getByRole('button', { name: 'Contents' }).click();
    await page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name: 'Skill rolls' }).click();
    await expect(page.locator('#difficulty-easy')).toContainText('+4 to +6');
    await expect(output(page, 'chance').first()).toHaveText('58.3%');
    await page.locator('#ruling-natural-rolls').click();
    await expect(page.getByText('always fails')).toBeVisible();
  });

  test('the library says why it is missing, and shows no empty list', async ({ page }) => {
    await page.goto('/library/');
    await expect(page.locator('main noscript')).toBeVisible();
    await expect(page.getByText('No backup yet')).toBeHidden();
  });

  test('a widget says that it needs JavaScript, and offers no dead button to roll with', async ({ page }) => {
    await page.goto('/tools/dice/');
    const header = page.locator('.widget > header').first();
    await expect(header).toMatchAriaSnapshot('- text: /Needs JavaScript/');
    await expect(page.getByRole('button', { name: /^(Roll|Search)/ })).toHaveCount(0);
  });
});

test('the contents rail marks the section being read, after a jump either way', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 300 });
  await page.goto('/rules/ranged-combat/');
  const headings = page.locator('main h2');
  for (const at of [5, 2]) {
    await headings.nth(at).evaluate((heading) => scrollBy(0, heading.getBoundingClientRect().bottom + 10));
    await expect(page.locator('.rail [aria-current]')).toHaveText(await headings.nth(at).textContent());
  }
});
