import { violations } from '../support/accessibility.ts';
import { encounterRecord } from '../support/encounters.ts';
import { shareLink, stock, storedTexts, visit } from '../support/library.ts';
import { fixture, keyOf } from '../support/records.ts';
import { expect, giveFaces, output, press, sideways, test, wakeAll } from '../support/site.ts';

const TOOL = '/tools/encounter/';

test.use({ viewport: { width: 360, height: 740 } });

const row = (page, name) =>
  page.locator('.enc-row').filter({ has: page.locator('> b', { hasText: new RegExp(`^${name} \\(`) }) });
const news = (page) => page.locator('.enc-news');
const field = (page, label) => page.getByLabel(label, { exact: true });
const unfold = (page, title) => page.locator('summary', { hasText: new RegExp(`^${title} `) }).click();
const choose = (page, name) => page.getByRole('radio', { name }).check();

async function roll(page, button, ...faces) {
  await press(page, button);
  await giveFaces(page, ...faces);
  await expect(page.locator('.face-prompt')).toHaveCount(0);
  expect(await sideways(page)).toBe(0);
}

/** On a screen tall enough for the whole fight, since axe counts a row that has scrolled half under a bar as too small. */
async function audit(page) {
  const phone = page.viewportSize();
  await page.setViewportSize({ ...phone, height: 6000 });
  expect(await violations(page)).toEqual([]);
  await page.setViewportSize(phone);
}

async function start(page, scene) {
  await visit(page, TOOL);
  await page.getByLabel('Use real dice').check();
  if (scene) await page.getByRole('button', { name: scene }).click();
}

/** Reloads, and checks that the fight is just as it was. */
async function reload(page) {
  const shown = () => page.locator('.enc-head, .enc-roster').allInnerTexts();
  const before = await shown();
  await page.reload();
  await wakeAll(page);
  await expect.poll(shown).toEqual(before);
}

test('a gunfight is played to its end, and its wounds are written back', async ({ page }) => {
  const doctor = fixture('character', { name: 'Yun', health: { damage: 0, stun: 0 } });
  await stock(page, [doctor]);
  await start(page);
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
  await audit(page);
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
  const damage = async () => JSON.parse((await storedTexts(page))[keyOf(doctor)]).data.health.damage;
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
  await audit(page);
  await press(page, 'Undo from step 6');
  await expect(output(page, 'turn')).toHaveText('Pirate 1');
  await expect(field(page, 'Damage taken')).toHaveValue('0');
});

test('a grenade scatters, and catches those who were placed near', async ({ page }) => {
  await start(page);
  await field(page, 'Armed with').selectOption('Grenade');
  await press(page, 'Add to opponents');
  await roll(page, 'Roll initiative', 6, 2, 1);
  await field(page, 'Who else is near the target?').selectOption('Pirate 3');
  await field(page, 'Pirate 3 dives').check();
  await roll(page, 'Attack', 12, 2, 4, 6, 1, 2);
  await expect(news(page)).toContainText('Lands 2 m long');
  await expect(row(page, 'Pirate 2')).toContainText('0/10');
  await expect(row(page, 'Pirate 3')).toContainText('Busy for 1 turn');
  await expect(row(page, 'Pirate 1')).toContainText('2 grenades');
});

test('a road chase is played to its crash', async ({ page }) => {
  await start(page, 'Road chase');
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
  await audit(page);
  await choose(page, 'Attack');
  await roll(page, 'Attack', 1, 6, 6, 1, 1, 1, 6, 6);
  await expect(news(page)).toContainText('crashes and explodes, radius 12 m');
  await expect(output(page, 'ending')).toContainText('Only the players');
  await page.getByRole('checkbox', { name: 'Patrol officer' }).check();
  await roll(page, 'Roll the blast', 1, 1);
  await expect(row(page, 'Patrol officer')).toContainText('5/10');
});

test('a ship duel is played to its end', async ({ page }) => {
  await start(page, 'Ship duel');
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
  await audit(page);
  await roll(page, 'End turn', 12, 6, 2);
  await expect(row(page, 'Magpie')).toContainText('Exploded');
  await expect(output(page, 'ending')).toContainText('Only the players');
  await press(page, 'Start another encounter');
  await expect(page.getByText('Start from a scene')).toBeVisible();
});

test('one gunner’s two weapons do not hinder the next gunner', async ({ page }) => {
  await start(page, 'Ship duel');
  await roll(page, 'Roll initiative', 6, 1);
  await unfold(page, 'Gunner');
  await field(page, 'Weapons they fire').fill('2');
  for (let shots = 0; shots < 2; shots++) {
    await expect(output(page, 'target').first()).toHaveText('5');
    await roll(page, 'Fire', 12);
  }
  await expect(field(page, 'Who fires').locator(':checked')).toHaveText('Gunner 2');
  await expect(output(page, 'target').first()).toHaveText('7');
});

test('a fallen gunner is given first aid', async ({ page }) => {
  await start(page, 'Ship duel');
  await roll(page, 'Roll initiative', 6, 1);
  await row(page, 'Kestrel').click();
  await field(page, 'Overrule').selectOption('Crew: Gunner 2');
  await field(page, 'Damage taken').fill('11');
  await press(page, 'Apply');
  await expect(row(page, 'Kestrel')).toContainText('dies in 5 rounds');
  await row(page, 'Kestrel').click();
  await unfold(page, 'First aid');
  await expect(output(page, 'chance')).toHaveText('33.3%');
  await audit(page);
  await roll(page, 'Treat', 4);
  await expect(row(page, 'Kestrel')).toContainText('Gunner 2: Potentially Fatal, stabilised');
});

test('what was chosen for one turn is not carried into the next, and undo brings it back', async ({ page }) => {
  await start(page);
  await press(page, 'Add to opponents');
  await roll(page, 'Roll initiative', 6, 2, 1);
  await field(page, 'Target').selectOption('Pirate 3');
  await field(page, 'Weapon').selectOption('Knife (not carried)');
  await field(page, 'Target’s dodge').fill('2');
  await roll(page, 'Attack', 12);
  await expect(page.getByRole('button', { name: 'Attack', exact: true })).toBeHidden();
  await expect(page.locator('.enc-turn')).toBeFocused();
  await press(page, 'Undo');
  await expect(output(page, 'hit')).toHaveText('25.0%');
  await press(page, 'End turn');
  await expect(field(page, 'Target').locator(':checked')).toHaveText('Pirate 1');
  await expect(field(page, 'Weapon')).toHaveValue('slug-pistol');
  await expect(field(page, 'Target’s dodge')).toHaveValue('0');
});

test('too many combatants are refused, and nothing is added', async ({ page }) => {
  await start(page);
  await field(page, 'Who').fill('201 pirates');
  await expect(page.getByRole('alert')).toContainText('200');
  await field(page, 'Who').fill('150 pirates');
  await press(page, 'Add to opponents');
  await expect(page.locator('.enc-row')).toHaveCount(150);
  await press(page, 'Add to opponents');
  await expect(page.getByRole('alert')).toHaveText(
    'An encounter holds 200 combatants at most, and this would make 300.',
  );
  await expect(page.locator('.enc-row')).toHaveCount(150);
});

test('an encounter keeps its house rules until it is told to take the reader’s', async ({ page }) => {
  await stock(page, [encounterRecord({ steps: 11 })], { 'lazarus:house-rules': 'slowRecovery' });
  await visit(page, TOOL);
  await press(page, 'Use mine from now on');
  await expect(news(page)).toContainText('The house rules change');
  await expect(page.getByRole('button', { name: 'Use mine from now on' })).toHaveCount(0);
});

test('a shared encounter can be read', async ({ page }) => {
  await stock(page, [fixture('encounter')]);
  await visit(page, TOOL);
  await unfold(page, 'Encounter');
  await page.goto(await shareLink(page));
  await expect(row(page, 'Magpie')).toContainText('8/13');
  await expect(page.getByText('Kestrel fires on Magpie: heavy laser')).toBeVisible();
});

test('an encounter that cannot be replayed says so, and is left as it is', async ({ page }) => {
  const record = fixture('encounter');
  record.data.steps[8] = { do: 'give-turn', who: 99 };
  await stock(page, [record]);
  for (const address of [TOOL, `/library/#sheet=encounter:${record.id}`]) {
    await visit(page, address);
    await expect(page.getByRole('alert')).toContainText(/Step 9 of \d+ cannot be replayed\. There is no combatant 99/);
    await expect(page.locator('.enc-row')).toHaveCount(10);
    await expect(page.getByRole('button', { name: 'End turn' })).toHaveCount(0);
  }
  expect(await storedTexts(page)).toEqual({ [keyOf(record)]: JSON.stringify(record) });
});
