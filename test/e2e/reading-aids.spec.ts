import { violations } from '../support/accessibility.ts';
import { expect, test } from '../support/site.ts';

const PAGE = '/setting/colonies/';
const term = (page) => page.locator('a.term', { hasText: 'wormhole' });
const card = (page) => page.locator('.term-card');

test.describe('a term', () => {
  test('opens on hover, can be hovered in turn, and closes when the pointer leaves', async ({ page }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.goto(PAGE);
    expect(fetched.join()).not.toContain('glossary');
    await term(page).hover();
    await expect(card(page)).toContainText('7 hours to the light year');
    await card(page).getByRole('link', { name: 'Read more' }).hover();
    expect(await violations(page)).toEqual([]);
    await expect(card(page)).toBeVisible();
    await page.mouse.move(1, 1);
    await expect(card(page)).toHaveCount(0);
  });

  test('opens on focus, leads the keyboard into its card, and closes on Escape', async ({ page }) => {
    await page.goto(PAGE);
    await term(page).focus();
    await expect(term(page)).toHaveAccessibleDescription(/tunnel between two star systems/);
    await page.keyboard.press('Tab');
    await expect(card(page).getByRole('link', { name: 'Read more' })).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(card(page)).toHaveCount(0);
    await expect(term(page)).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/glossary\/#wormhole$/);
  });

  test('follows the link for Enter as Firefox reports it', async ({ page }) => {
    await page.goto(PAGE);
    await term(page).evaluate((link) =>
      link.dispatchEvent(new PointerEvent('click', { detail: 1, bubbles: true, cancelable: true })),
    );
    await expect(page).toHaveURL(/glossary\/#wormhole$/);
  });
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('a tap opens a term within the screen, and a second tap or one elsewhere closes it', async ({ page }) => {
    await page.goto(PAGE);
    await term(page).tap();
    await expect(card(page)).toBeInViewport({ ratio: 1 });
    await term(page).tap();
    await expect(card(page)).toHaveCount(0);
    await term(page).tap();
    await expect(card(page)).toBeVisible();
    await page.touchscreen.tap(3, 300);
    await expect(card(page)).toHaveCount(0);
    await term(page).tap();
    await card(page).getByRole('link', { name: 'Read more' }).tap();
    await expect(page).toHaveURL(/setting\/wormholes\/$/);
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a term leads to its glossary entry', async ({ page }) => {
    await page.goto(PAGE);
    await term(page).click();
    await expect(page.locator('dt:target')).toContainText('Wormhole');
  });
});

test.describe('a long table', () => {
  const open = async (page) => {
    await page.goto('/rules/vehicles/');
    const table = page.locator('#vehicle-table');
    const size = async () => (await table.boundingBox()).height;
    const before = await size();
    await table.scrollIntoViewIfNeeded();
    await expect(table.getByRole('textbox')).toBeVisible();
    expect(await size()).toBe(before);
    return table;
  };

  test('sorts figures as numbers from the keyboard, and returns to the book’s order', async ({ page }) => {
    const table = await open(page);
    const heading = table.getByRole('columnheader', { name: 'Speed' });
    const first = table.getByRole('rowheader').first();
    for (const [order, name] of [
      ['ascending', 'Heavy wheeler'],
      ['descending', 'Fighter jet'],
    ]) {
      await heading.getByRole('button').press('Enter');
      await expect(heading).toHaveAttribute('aria-sort', order);
      await expect(first).toContainText(name);
    }
    await heading.getByRole('button').press('Space');
    await expect(heading).not.toHaveAttribute('aria-sort');
    await expect(first).toContainText('Motorbike');
  });

  test('filters, says when nothing matches, and gives way to a link to a hidden row', async ({ page }) => {
    const table = await open(page);
    await table.getByRole('textbox').fill('JET 1000000');
    await expect(table.getByRole('rowheader')).toHaveText(['Commercial jet']);
    expect(await violations(page)).toEqual([]);
    await table.getByRole('textbox').fill('zeppelin');
    await expect(table.getByRole('status')).toHaveText('No row matches.');
    await page.evaluate(() => location.assign('#train'));
    await expect(page.locator('#train')).toBeInViewport();
  });
});
