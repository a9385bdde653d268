import { violations } from '../support/accessibility.ts';
import { downloadBy, stock, storedData, storedTexts, visit } from '../support/library.ts';
import { fixture, keyOf } from '../support/records.ts';
import { expect, output, press, test, typeIn, wakeAll } from '../support/site.ts';

const BUILDER = '/tools/character/';
const [ines, tomas] = ['Ines', 'Tomas'].map((name) => fixture('character', { name }, name));

const nameField = (page) => page.getByLabel('Character name');
const personality = (page) => page.getByRole('region', { name: 'Who you are' }).getByLabel('Personality');
const names = async (page) => (await storedData(page)).map(({ name }) => name);

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23, at = 0; size >= 1; at++) {
      try {
        localStorage.setItem(`filler${at}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
const freeStorage = (page) =>
  page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith('filler')) localStorage.removeItem(key);
  });

test('nothing is saved before the first change, which asks for persistent storage', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Reflect.set(window, 'asked', true);
  });
  await visit(page, BUILDER);
  expect(await storedData(page)).toEqual([]);
  await nameField(page).fill('Yun');
  expect(await names(page)).toEqual(['Yun']);
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test('a slow start leaves a save unchanged', async ({ page }) => {
  await stock(page, [ines]);
  const before = await storedTexts(page);
  const scripts = Promise.withResolvers();
  await page.route('**/*.js', (route) => scripts.promise.then(() => route.continue()));
  await page.goto(BUILDER, { waitUntil: 'commit' });
  await expect(nameField(page)).toHaveValue('');
  scripts.resolve();
  await expect(nameField(page)).toHaveValue('Ines');
  await page.reload();
  await expect(nameField(page)).toHaveValue('Ines');
  expect(await storedTexts(page)).toEqual(before);
});

test('closing the tab with the cursor in a field loses nothing, unknown fields included', async ({ page, context }) => {
  const record = fixture('character', { name: '', pet: 'Cat', stats: { ...ines.data.stats, luck: 3 } });
  await stock(page, [{ ...record, tag: 'kept' }]);
  await visit(page, BUILDER);
  await press(page, 'Lower Agility');
  await nameField(page).pressSequentially('Yun');
  await page.close();

  const next = await visit(await context.newPage(), BUILDER);
  await expect(nameField(next)).toHaveValue('Yun');
  expect(JSON.parse((await storedTexts(next))[keyOf(record)])).toMatchObject({
    tag: 'kept',
    data: { ...record.data, name: 'Yun', stats: { ...record.data.stats, ag: record.data.stats.ag - 1 } },
  });
});

test('a run of typing is one step of undo', async ({ page }) => {
  await visit(page, BUILDER);
  await nameField(page).pressSequentially('Yun');
  await personality(page).pressSequentially('Calm');
  const step = page.getByRole('region', { name: 'Who you are' });
  await press(step, 'Undo');
  expect(await storedData(page)).toMatchObject([{ name: 'Yun', personality: '' }]);
  await press(step, 'Redo');
  await expect(personality(page)).toHaveValue('Calm');
});

test('a query starts a new draft, which survives a reload once it is changed', async ({ page }) => {
  await stock(page, [ines]);
  const before = await storedTexts(page);
  await visit(page, `${BUILDER}?ag=6&in=5&pe=5&st=5`);
  await expect(nameField(page)).toHaveValue('');
  expect(await storedTexts(page)).toEqual(before);

  await nameField(page).fill('Yun');
  await page.reload();
  await expect(nameField(page)).toHaveValue('Yun');
  await expect(output(page, 'hit-points').first()).toHaveText('10/5/-3');
  expect(await storedTexts(page)).toMatchObject(before);
});

test('two tabs keep to their own characters', async ({ page, context }) => {
  await stock(page, [ines, tomas]);
  await visit(page, BUILDER);
  const other = await visit(await context.newPage(), `${BUILDER}#open=Tomas`);
  await nameField(other).fill('Tomas Two');
  await nameField(page).fill('Ines Two');
  await other.reload();
  await expect(nameField(other)).toHaveValue('Tomas Two');
  expect(await names(other)).toEqual(['Ines Two', 'Tomas Two']);
});

test('a library link from another browser says so, and changes nothing', async ({ page }) => {
  await stock(page, [ines]);
  await visit(page, BUILDER);
  const before = await storedTexts(page);
  await expect(page.locator('.storage-alert')).toHaveCount(0);
  await page.goto(`${BUILDER}#open=Tomas`);
  await expect(page.getByRole('alert').filter({ hasText: 'saved in another browser' })).toBeVisible();
  await expect(page.locator('.storage-alert button')).toHaveText(['Dismiss']);
  expect(await storedTexts(page)).toEqual(before);
});

test('two tabs on one character keep each other’s edits, and neither can undo the other’s', async ({
  page,
  context,
}) => {
  await stock(page, [ines]);
  await visit(page, BUILDER);
  const other = await visit(await context.newPage(), BUILDER);
  await nameField(page).fill('Yun');
  await expect(nameField(other)).toHaveValue('Yun');
  await personality(other).fill('Calm');
  await expect(personality(page)).toHaveValue('Calm');
  await expect(page.getByRole('button', { name: 'Undo' }).first()).toBeDisabled();
  expect(await storedData(page)).toMatchObject([{ name: 'Yun', personality: 'Calm' }]);
});

test('a page that missed a change catches up when it is revived, or before it writes', async ({ page }) => {
  await stock(page, [ines]);
  await visit(page, BUILDER);
  // A page hears no event for its own writes, just as it hears none in the back/forward cache.
  const unheard = (name) =>
    page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [keyOf(ines), JSON.stringify(fixture('character', { name }))],
    );

  await unheard('Yun');
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
  await expect(nameField(page)).toHaveValue('Yun');
  await unheard('Oduya');
  await personality(page).fill('Calm');
  expect(await storedData(page)).toMatchObject([{ name: 'Oduya', personality: 'Calm' }]);
});

test('full storage raises a banner, and the change is saved once there is room', async ({ page }) => {
  await stock(page, [ines]);
  await visit(page, BUILDER);
  await fillStorage(page);
  const name = 'Ines with a name too long to fit in what is left';
  await nameField(page).fill(name);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(nameField(page)).toHaveValue(name);
  expect(await names(page)).toEqual(['Ines']);
  expect(await violations(page)).toEqual([]);
  expect(await downloadBy(page, 'Download a backup')).toContain(name);

  await freeStorage(page);
  await personality(page).fill('Calm');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await names(page)).toEqual([name]);
});

test('leaving asks first while a change is not stored, though the banner was dismissed', async ({ page }) => {
  await stock(page, [ines]);
  await visit(page, BUILDER);
  await fillStorage(page);
  const name = 'Ines with a name too long to fit in what is left';
  await nameField(page).fill(name);
  await press(page, 'Dismiss');
  const asked = [];
  page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    return dialog.dismiss();
  });
  await page.evaluate(() => location.assign('/library/'));
  await expect.poll(() => asked).toEqual(['beforeunload']);
  await expect(nameField(page)).toHaveValue(name);

  await freeStorage(page);
  await personality(page).fill('Calm');
  await visit(page, '/library/');
  expect([asked.length, await names(page)]).toEqual([1, [name]]);
});

test('a change that could not be stored outlives another tab’s save of the same record', async ({ page, context }) => {
  await stock(page, [ines]);
  await visit(page, BUILDER);
  await fillStorage(page);
  const name = 'Ines with a name too long to fit in what is left';
  await nameField(page).fill(name);
  const other = await visit(await context.newPage(), BUILDER);
  await freeStorage(other);
  await nameField(other).fill('Yun');
  await expect.poll(() => names(other)).toEqual([name, 'Yun']);
});

test('blocked storage raises a banner while the tool keeps working', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const store of ['localStorage', 'sessionStorage']) Object.defineProperty(window, store, { get });
  });
  await visit(page, BUILDER);
  await nameField(page).fill('Yun');
  await expect(page.getByRole('alert')).toContainText('blocking storage');
  await typeIn(page, 'Strength', '3');
  await expect(output(page, 'hit-points').first()).toHaveText(/^6\//);
  expect(JSON.parse(await downloadBy(page, 'Download a backup')).records).toMatchObject([{ data: { name: 'Yun' } }]);
});

test('a rule page reads the active character and no other', async ({ page }) => {
  await stock(page, [ines, tomas]);
  await page.addInitScript(() => {
    const { getItem } = Storage.prototype;
    window.keysRead = new Set();
    Storage.prototype.getItem = function (key) {
      window.keysRead.add(key);
      return getItem.call(this, key);
    };
  });
  await page.goto('/rules/hit-points/');
  await wakeAll(page);
  await expect(page.locator('.yours-who b').first()).toHaveText('Ines');
  expect(await page.evaluate(() => [...window.keysRead].filter((key) => key.includes(':record:')))).toEqual([
    keyOf(ines),
  ]);
});
