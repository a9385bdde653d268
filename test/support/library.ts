import { readFile } from 'node:fs/promises';
import { keyOf } from './records.ts';
import { expect, press, wakeAll } from './site.ts';

export async function visit(page, address) {
  await page.goto(address);
  await wakeAll(page);
  return page;
}

/** Puts these records in storage, the first as the active one, before any page of the site has run. */
export async function stock(page, records, more = {}) {
  const texts = Object.fromEntries(records.map((record) => [keyOf(record), JSON.stringify(record)]));
  if (records[0]) texts[`lazarus:active:${records[0].kind}`] = records[0].id;
  await page.goto('/404.html');
  await page.evaluate((all) => void Object.assign(localStorage, all), { ...texts, ...more });
}

/** The text of every stored record, by its key. */
export const storedTexts = (page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith('lazarus:record:'))),
  );

export const storedData = async (page) =>
  Object.values(await storedTexts(page))
    .map((text) => JSON.parse(text).data)
    .sort((a, b) => (a.name < b.name ? -1 : 1));

/** The text of the file that a button downloads. */
export async function downloadBy(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFile(await file.path(), 'utf8');
}

export async function importFile(page, content, name = 'save.json') {
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Import file')]);
  await picker.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
}

export async function shareLink(page) {
  await press(page, 'Share link');
  const field = page.getByRole('textbox', { name: 'Link', exact: true });
  await expect(field).toHaveValue(/#/);
  return field.inputValue();
}
