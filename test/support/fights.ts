import { storedTexts, visit } from './library.ts';
import { fixture, keyOf } from './records.ts';
import { expect, giveFaces, output, press, sideways, wakeAll } from './site.ts';

export const TOOL = '/tools/encounter/';

/** The gunfight expects her in the library. */
export const DOCTOR = fixture('character', { name: 'Yun', health: { damage: 0, stun: 0 } });

export const row = (page, name) =>
  page.locator('.enc-row').filter({ has: page.locator('> b', { hasText: new RegExp(`^${name} \\(`) }) });
export const news = (page) => page.locator('.enc-news');
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const unfold = (page, title) => page.locator('summary', { hasText: new RegExp(`^${title} `) }).click();
export const choose = (page, name) => page.getByRole('radio', { name }).check();

export async function roll(page, button, ...faces) {
  await press(page, button);
  await giveFaces(page, ...faces);
  await expect(page.locator('.face-prompt')).toHaveCount(0);
  expect(await sideways(page)).toBe(0);
}

export const pickScene = (page, name) => page.getByRole('button', { name }).click();

/** Opens the tracker, with real dice. */
export async function openTracker(page, address = TOOL) {
  await visit(page, address);
  await page.getByLabel('Use real dice').check();
  return page;
}

/** Begins the ship duel in an empty tracker, and leaves one of Kestrel's crew dying. */
export async function fellHand(page, post) {
  await pickScene(page, 'Ship duel');
  await roll(page, 'Roll initiative', 6, 1);
  await row(page, 'Kestrel').click();
  await field(page, 'Overrule').selectOption(`Crew: ${post}`);
  await field(page, 'Damage taken').fill('11');
  await press(page, 'Apply');
  await expect(row(page, 'Kestrel')).toContainText('dies in 5 rounds');
  await row(page, 'Kestrel').click();
}

/** Reloads, and checks that the fight is just as it was. */
async function reload(page) {
  const shown = () => page.locator('.enc-head, .enc-roster').allInnerTexts();
  const before = await shown();
  await page.reload();
  await wakeAll(page);
  await expect.poll(shown).toEqual(before);
}

async function gunfight(page, audit) {
  await field(page, 'Who').fill('2 pirates');
  await press(page, 'Add to opponents');
  await choose(page, 'Character');
  await press(page, 'Add to players');
  await field(page, 'Who').selectOption('Pavel Rask (trooper)');
  await press(page, 'Add to players');
  await row(page, 'Pavel Rask').click();
  await field(page, 'Overrule').selectOption('Stats and skills');
  await field(page, 'Agility').fill('9');
  await press(page, 'Apply');
  await row(page, 'Pavel Rask').click();
  await roll(page, 'Roll initiative', 6, 1, 1, 1, 1, 6);

  await expect(output(page, 'turn')).toHaveText('Pirate 1');
  await expect(field(page, 'Target').locator(':checked')).toHaveText('Yun');
  await field(page, 'Target’s dodge').fill('2');
  await expect(output(page, 'hit')).toHaveText('41.7%');
  await roll(page, 'Attack', 1, 3, 1);
  await expect(row(page, 'Yun')).toContainText('Flesh Wound −2 Owes −2 for defending');
  await press(page, 'End turn');
  await roll(page, 'Attack', 1, 6, 6);
  await expect(row(page, 'Pirate 1')).toContainText('dies in 5 rounds');

  await reload(page);
  await press(page, 'Undo');
  await expect(row(page, 'Pirate 1')).toContainText('10/10');
  await audit?.(page);
  await reload(page);
  await press(page, 'Redo');
  await press(page, 'End turn');
  await choose(page, 'First aid');
  await roll(page, 'Treat', 1);
  await expect(row(page, 'Pirate 1')).toContainText('stabilised');
  for (let turns = 0; turns < 2; turns++) await press(page, 'End turn');
  await expect(output(page, 'clock')).toHaveText('0:05');
  await expect(field(page, 'Target').locator(':checked')).toHaveText('Pirate 2');
  await roll(page, 'Attack', 1, 6, 6);
  await expect(output(page, 'ending')).toHaveText('Only the players are left standing, after 2 rounds (10 seconds).');

  await unfold(page.locator('.enc-turn'), 'Write wounds back');
  const damage = async () => JSON.parse((await storedTexts(page))[keyOf(DOCTOR)]).data.health.damage;
  expect(await damage()).toBe(0);
  await press(page, 'Write: Yun');
  expect(await damage()).toBe(4);
  await press(page, 'Put back: Yun');
  expect(await damage()).toBe(0);

  await unfold(page, 'Log');
  await press(page, 'Copy as text');
  await expect(field(page, 'Log as text')).toHaveValue(/Round 2 \(0:05\)\nPavel Rask attacks Pirate 2/);
  await row(page, 'Yun').click();
  await expect(field(page, 'Damage taken')).toHaveValue('4');
  await audit?.(page);
  await press(page, 'Undo from step 6');
  await expect(output(page, 'turn')).toHaveText('Pirate 1');
  await expect(field(page, 'Damage taken')).toHaveValue('0');
}

async function chase(page, audit) {
  await pickScene(page, 'Road chase');
  await roll(page, 'Roll initiative', 6, 1);
  await field(page, 'Target').selectOption('Sports wheeler');
  await roll(page, 'Attack', 1, 5, 4, 2);
  await expect(news(page)).toContainText('The control roll succeeds');
  await expect(row(page, 'Sports wheeler')).toContainText('Below half −4');
  await press(page, 'End turn');

  await reload(page);
  await choose(page, 'Drive');
  await field(page, 'Speed (kph)').fill('30');
  await choose(page, 'Chase');
  await roll(page, 'Outmanoeuvre', 1, 6);
  await expect(news(page)).toContainText('Patrol officer has the better of the chase');
  await press(page, 'End turn');
  await choose(page, 'Drive');
  await choose(page, 'Crash or ram');
  await field(page, 'Crash into').selectOption('Sports wheeler');
  await field(page, 'How').selectOption('From behind');
  await expect(output(page, 'crash')).toHaveText('3D6');
  await audit?.(page);
  await choose(page, 'Attack');
  await roll(page, 'Attack', 1, 6, 6, 1, 1, 1, 6, 6);
  await expect(news(page)).toContainText('crashes and explodes, radius 12 m');
  await expect(output(page, 'ending')).toContainText('Only the players');
  await page.getByRole('checkbox', { name: 'Patrol officer' }).check();
  await roll(page, 'Roll the blast', 1, 1);
  await expect(row(page, 'Patrol officer')).toContainText('5/10');
}

async function duel(page, audit) {
  await pickScene(page, 'Ship duel');
  await roll(page, 'Roll initiative', 6, 1);
  await roll(page, 'Fire', 1, 12, 1);
  await expect(row(page, 'Magpie')).toContainText('9/13');
  await expect(page.getByRole('radio', { name: /Heavy laser/ })).toHaveCount(0);
  await choose(page, /Guided missile/);
  await roll(page, 'Fire', 1);
  await press(page, 'End turn');

  await reload(page);
  await expect(page.getByText('Guided missile reaches Magpie in 1 round')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Weapons that bear' }).getByRole('radio')).toHaveCount(1);
  await unfold(page, 'Range and facings');
  await page.getByRole('group', { name: 'Magpie shows' }).getByRole('radio', { name: /^Aft/ }).check();
  await expect(page.getByRole('radio', { name: /Rapid fire cannon/ })).toBeChecked();
  await audit?.(page);
  await roll(page, 'End turn', 12, 6, 2);
  await expect(row(page, 'Magpie')).toContainText('Exploded');
  await expect(output(page, 'ending')).toContainText('Only the players');
  await press(page, 'Start another encounter');
  await expect(page.getByText('Start from a scene')).toBeVisible();
}

/** Each plays a fight from an empty tracker to its end, with a reload in the middle. `audit` looks over its fullest screens. */
export const WHOLE_FIGHTS = { 'a gunfight': gunfight, 'a road chase': chase, 'a ship duel': duel };
