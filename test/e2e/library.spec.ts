import { deflateSync } from 'node:zlib';
import { violations } from '../support/accessibility.ts';
import { downloadBy, importFile, shareLink, stock, storedData, storedTexts, visit } from '../support/library.ts';
import { backupOf, FROZEN_KINDS, fixture, keyOf } from '../support/records.ts';
import { expect, output, press, test, wakeAll } from '../support/site.ts';

const [ines, tomas] = ['Ines', 'Tomas'].map((name) => fixture('character', { name }, name));
const abroad = fixture('character', { name: 'Zoë Ледова 🚀 <img src=x>', fromTheFuture: [1] });
const ship = fixture('starship', { name: 'Kestrel' });

const rows = (page, shelf = 'Characters') => page.getByRole('region', { name: shelf }).locator('li b');
const linkTo = (bytes) => `/library/#share=${deflateSync(bytes).toString('base64url')}z`;

async function openLibrary(page, records, more) {
  await stock(page, records, more);
  await visit(page, '/library/');
}

test('a record is renamed, duplicated, deleted and brought back', async ({ page }) => {
  await openLibrary(page, [ines]);
  await press(page, 'Options for Ines');
  await page.getByLabel('Name', { exact: true }).fill('Yun');
  await press(page, 'Duplicate');
  await expect(rows(page)).toHaveText(['Yun (copy)', 'Yun'], { useInnerText: true });
  const both = await storedTexts(page);

  await press(page, 'Delete');
  await expect(rows(page)).toHaveText(['Yun']);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Options for Yun (copy)' })).toBeFocused();
  expect(await storedTexts(page)).toEqual(both);
});

test('a deletion can be undone after a reload, and erasing asks first', async ({ page }) => {
  await openLibrary(page, [ines, tomas]);
  for (const name of ['Ines', 'Tomas']) {
    await press(page, `Options for ${name}`);
    await press(page, 'Delete');
  }
  await visit(page, '/library/');
  await page.locator('summary', { hasText: 'Deleted' }).click();
  await press(page, 'Restore Ines');
  await press(page, 'Erase these…');
  await press(page, 'Erase 1 record for good');
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /record|binned/.test(key)))).toEqual([
    keyOf(ines),
  ]);
});

test('the library picks the active character, and opens any in the builder', async ({ page }) => {
  await openLibrary(page, [ines, tomas]);
  await press(page, 'Options for Tomas');
  await press(page, 'Use in the book');
  await visit(page, '/rules/hit-points/');
  await expect(page.locator('.yours-who b').first()).toHaveText('Tomas');

  for (const [link, name] of [
    [/^Ines/, 'Ines'],
    ['New character', ''],
  ]) {
    await visit(page, '/library/');
    await page.getByRole('link', { name: link }).click();
    await page.waitForURL('/tools/character/');
    await expect(page.getByLabel('Character name')).toHaveValue(name);
  }
});

test('a share link brings the whole character back after the browser has cleared its saves', async ({ page }) => {
  await openLibrary(page, [abroad]);
  await press(page, `Options for ${abroad.data.name}`);
  const link = await shareLink(page);
  await page.evaluate(() => localStorage.clear());

  await page.goto(link);
  await expect(page.locator('.sheet')).toContainText(abroad.data.name);
  await expect(page.locator('.library :is(img, input, textarea)')).toHaveCount(0);
  expect(await storedData(page)).toEqual([]);
  await press(page, 'Save a copy');
  expect(await storedData(page)).toEqual([abroad.data]);

  await page.goto(link.slice(0, -5));
  await expect(page.getByRole('alert')).toContainText('This link is incomplete');
});

for (const kind of FROZEN_KINDS) {
  test(`a linked ${kind} is shown, and saving it overwrites nothing`, async ({ page }) => {
    const [ours, theirs] = ['Ours', 'Theirs'].map((name) => fixture(kind, { name }));
    await stock(page, [ours]);
    await page.goto(linkTo(JSON.stringify(theirs)));
    await expect(page.locator('.library-viewer > :nth-child(2)')).toContainText('Theirs');
    await press(page, 'Save a copy');
    expect(await storedData(page)).toEqual([ours.data, theirs.data]);
  });
}

test('a link that is too big or too new is refused', async ({ page }) => {
  await page.goto(linkTo(Buffer.alloc(200e6, ' ')));
  await expect(page.getByRole('alert')).toContainText('more than 5 MB');
  await page.goto(linkTo(JSON.stringify({ ...ines, version: 99 })));
  await expect(page.getByRole('alert')).toContainText('newer version');
  expect(JSON.parse(await downloadBy(page, 'Download it'))).toEqual({ ...ines, version: 99 });
});

test('Markdown is copied, on plain HTTP too', async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    delete Navigator.prototype.storage;
  });
  await openLibrary(page, [ines]);
  await press(page, 'Options for Ines');
  await press(page, 'Markdown');
  await expect(page.getByText('Copied.')).toBeVisible();
  await page.getByLabel('Name', { exact: true }).clear();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue(/Ines.*Small arms/i);
});

test('a QR code is drawn, or refused with the reason', async ({ page }) => {
  const notes = Buffer.from(crypto.getRandomValues(new Uint8Array(3000))).toString('hex');
  await openLibrary(page, [ines, fixture('character', { name: 'Wordy', notes })]);
  await press(page, 'Options for Ines');
  await press(page, 'QR code');
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await press(page, 'Options for Wordy');
  await press(page, 'QR code');
  await expect(page.getByRole('alert')).toContainText('too big for a QR code');
});

test('one tap backs up everything, and importing it twice restores it once', async ({ page }) => {
  await openLibrary(page, [abroad, ship], { 'lazarus:house-rules': 'boughtMelee' });
  const before = await storedTexts(page);
  const backup = await downloadBy(page, 'Back up all');
  await page.evaluate(() => localStorage.clear());
  await visit(page, '/library/');

  await importFile(page, backup);
  await expect(page.getByText('Added 1 character and 1 ship.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'See the house rules in this backup.' })).toBeVisible();
  await importFile(page, backup);
  await expect(page.getByText('Your library already had 1 character and 1 ship.')).toBeVisible();
  expect(await storedTexts(page)).toEqual(before);
});

test('a file saved again by a Windows editor is the same as the clean one', async ({ page }) => {
  await openLibrary(page, [abroad]);
  await press(page, `Options for ${abroad.data.name}`);
  const resaved = `\ufeff${(await downloadBy(page, 'Export file')).replaceAll('\n', '\r\n')}`;
  for (const encoding of ['utf8', 'utf16le']) {
    await page.evaluate(() => localStorage.clear());
    await visit(page, '/library/');
    await importFile(page, Buffer.from(resaved, encoding));
    await expect(rows(page)).toHaveText([abroad.data.name]);
    expect(await storedData(page)).toEqual([abroad.data]);
  }
});

test('a bad file is refused with the reason, and changes nothing', async ({ page }) => {
  await openLibrary(page, [ines]);
  const before = await storedTexts(page);
  for (const [content, reason] of [
    [JSON.stringify(tomas).slice(0, -9), 'cut short'],
    [Buffer.from(JSON.stringify(fixture('character', { name: 'Zoë' })), 'latin1'), 'save it again as UTF-8'],
    [JSON.stringify(fixture('character', { stats: {} })), '“stats.ag” is missing'],
    [' '.repeat(5_000_001), 'larger than 5 MB'],
    [backupOf([]), 'holds no records'],
  ]) {
    await importFile(page, content);
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  expect(await storedTexts(page)).toEqual(before);
});

test('the builder files a ship as a ship, and keeps a skill that the book does not list', async ({ page }) => {
  await visit(page, '/tools/character/');
  await importFile(page, JSON.stringify(ship));
  await expect(page.getByText('“Kestrel” is now in your library, under Ships.')).toBeVisible();
  await expect(page.getByLabel('Character name')).toHaveValue('');

  await importFile(
    page,
    JSON.stringify(fixture('character', { name: 'Yun', skills: [{ skill: 'Yodelling', points: 1 }] })),
  );
  await expect(page.getByLabel('Character name')).toHaveValue('Yun');
  await expect(page.locator('.sheet').first()).toContainText('Yodelling');
  await visit(page, '/library/');
  await expect(rows(page, 'Ships')).toHaveText(['Kestrel']);
});

test('damaged and newer records are kept untouched and offered for download', async ({ page }) => {
  const torn = JSON.stringify(tomas).slice(0, 99);
  await stock(page, [{ ...ines, version: 99 }], { [keyOf(tomas)]: torn });
  const before = await storedTexts(page);
  await visit(page, '/tools/character/');
  await expect(page.getByRole('alert')).toContainText('kept untouched');
  await page.getByLabel('Character name').fill('Yun');

  await visit(page, '/library/');
  await expect(rows(page)).toHaveText(['Yun']);
  expect(await downloadBy(page, 'Download Ines')).toBe(before[keyOf(ines)]);
  expect(await downloadBy(page, 'Download Unnamed character')).toBe(torn);
  expect(await storedTexts(page)).toMatchObject(before);
});

test('500 records are drawn a batch at a time, and can be filtered', async ({ page }) => {
  const crowd = Array.from({ length: 500 }, (_, at) => fixture('character', { name: `Zoë ${at}th` }, `c${at}`));
  await openLibrary(page, crowd);
  await expect(output(page, 'records')).toHaveText('500 records');
  await expect(rows(page)).toHaveCount(12);
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(rows(page)).toHaveCount(24);
  await page.getByLabel('Filter').fill('zoe 499th');
  await expect(rows(page)).toHaveText(['Zoë 499th']);
});

test('a shared sheet prints alone', async ({ page }) => {
  await page.goto(linkTo(JSON.stringify(ines)));
  await wakeAll(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.sheet')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Keeping your work safe' })).toBeHidden();
  await expect(page.getByText('came in a link')).toBeHidden();
});

test('a library in use, and a sheet from it, are accessible', async ({ page }) => {
  await openLibrary(page, [ines, tomas, { ...ship, version: 99 }]);
  await press(page, 'Options for Tomas');
  await press(page, 'Delete');
  await press(page, 'Options for Ines');
  await shareLink(page);
  await page.locator('summary', { hasText: 'Deleted' }).click();
  expect(await violations(page)).toEqual([]);

  await page.getByRole('link', { name: 'View sheet' }).click();
  await expect(page.locator('.sheet')).toContainText('Ines');
  expect(await violations(page)).toEqual([]);
  await page.goBack();
  await expect(rows(page)).toHaveText(['Ines']);
});

test('another game’s record is listed, and leads to its own page', async ({ page }) => {
  const log = { ...ines, kind: 'some-game/build-log', version: 4, data: { days: 3 } };
  await openLibrary(page, [log]);
  const link = page.getByRole('region', { name: 'Other games' }).getByRole('link', { name: /^Unnamed build log/ });
  await expect(link).toHaveAttribute('href', '/other-games/some-game/build-log/#open=Ines');
  expect(JSON.parse(await downloadBy(page, 'Back up all')).records).toEqual([log]);
});
