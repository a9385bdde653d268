import { violations } from '../support/accessibility.ts';
import { encounterRecord } from '../support/encounters.ts';
import {
  choose,
  DOCTOR,
  fellHand,
  field,
  news,
  openTracker,
  pickScene,
  roll,
  row,
  TOOL,
  unfold,
  WHOLE_FIGHTS,
} from '../support/fights.ts';
import { shareLink, stock, storedTexts, visit } from '../support/library.ts';
import { fixture, keyOf } from '../support/records.ts';
import { expect, nextPaint, output, press, test } from '../support/site.ts';

test.use({ viewport: { width: 360, height: 740 } });

/** On a screen tall enough for the whole fight, since axe counts a row that has scrolled half under a bar as too small. */
async function audit(page) {
  const phone = page.viewportSize();
  await page.setViewportSize({ ...phone, height: 6000 });
  expect(await violations(page)).toEqual([]);
  await page.setViewportSize(phone);
}

async function start(page, scene) {
  await openTracker(page);
  if (scene) await pickScene(page, scene);
}

for (const [name, play] of Object.entries(WHOLE_FIGHTS)) {
  test(`${name} is played to its end`, async ({ page }) => {
    await stock(page, [DOCTOR]);
    await play(await openTracker(page), audit);
  });
}

test('a grenade scatters, and catches those who were placed near', async ({ page }) => {
  await start(page);
  await field(page, 'Armed with').selectOption('Grenade');
  await press(page, 'Add to opponents');
  await roll(page, 'Roll initiative', 6, 2, 1);
  await expect(output(page, 'caught')).toHaveText('Pirate 2');
  const attack = page.getByRole('button', { name: 'Attack', exact: true });
  await expect(attack).toBeInViewport({ ratio: 1 });
  const [button, bar] = [await attack.boundingBox(), await page.locator('.enc-bar').boundingBox()];
  expect(button.y + button.height).toBeLessThanOrEqual(bar.y);
  await field(page, 'Who else is near the target?').selectOption('Pirate 3');
  await field(page, 'Pirate 3 dives').check();
  await roll(page, 'Attack', 12, 2, 4, 6, 1, 2);
  await expect(news(page)).toContainText('Lands 2 m long');
  await expect(row(page, 'Pirate 2')).toContainText('0/10');
  await expect(row(page, 'Pirate 3')).toContainText('Busy for 1 turn');
  await expect(row(page, 'Pirate 1')).toContainText('2 grenades');
});

test('a blast at a motorbike catches its rider, and one at the rider catches the motorbike', async ({ page }) => {
  await start(page);
  await field(page, 'Who').fill('Ines');
  await field(page, 'Armed with').selectOption('Grenade');
  await press(page, 'Add to players');
  await choose(page, 'Vehicle');
  await field(page, 'Model').selectOption('Motorbike');
  await press(page, 'Add to opponents');
  await roll(page, 'Roll initiative', 6, 1);
  await expect(output(page, 'caught')).toHaveText('Motorbike and Driver');
  await field(page, 'Target').selectOption('Driver');
  await expect(output(page, 'caught')).toHaveText('Driver and Motorbike');
  await audit(page);
  await roll(page, 'Attack', 1, 6, 4);
  await expect(row(page, 'Driver')).toContainText('0/10');
  await expect(row(page, 'Motorbike')).toContainText('9/10');
});

test('before wounds are written back, a crew whose ship broke up are not taken to be safe', async ({ page }) => {
  await stock(page, [DOCTOR]);
  await start(page);
  await choose(page, 'Ship');
  await field(page, 'Helmsman').selectOption('Yun (yours)');
  await press(page, 'Add to players');
  await roll(page, 'Roll initiative', 1);
  await page.locator('.enc-row').click();
  await field(page, 'Hull left').fill('0');
  await roll(page, 'Apply', 1, 3, 3);
  await unfold(page.locator('.enc-turn'), 'Write wounds back');
  await expect(page.getByText(/The game master says who gets off .+ in time/)).toBeVisible();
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
  await fellHand(await openTracker(page), 'Gunner 2');
  await unfold(page, 'First aid');
  await expect(output(page, 'chance')).toHaveText('33.3%');
  await audit(page);
  await roll(page, 'Treat', 4);
  await expect(row(page, 'Kestrel')).toContainText('Gunner 2: Potentially Fatal, stabilised');
});

test('a gunner takes a fallen helmsman’s place, and keeps it over a reload', async ({ page }) => {
  await fellHand(await openTracker(page), 'Helmsman');
  await expect(row(page, 'Kestrel')).toContainText('Nobody at the helm');
  await unfold(page, 'Relief helmsman');
  await field(page, 'Their Helmsman').fill('4');
  await audit(page);
  await press(page, 'Take the helm');
  await unfold(page, 'Gunner');
  await expect(field(page, 'Who fires').locator(':checked')).toHaveText('Gunner 2');
  await page.reload();
  await expect(row(page, 'Kestrel')).toContainText('Gunner 1 at the helm');
});

test('where anyone may roll untrained, a gunner can steer or give first aid at half their stat', async ({ page }) => {
  await stock(page, [], { 'lazarus:house-rules': 'untrainedRolls' });
  await fellHand(await openTracker(page), 'Helmsman');
  await unfold(page, 'Relief helmsman');
  await expect(field(page, 'Their Helmsman')).toHaveValue('3');
  await unfold(page, 'First aid');
  await field(page, 'Medic').selectOption('Gunner 1');
  await expect(field(page, 'Medicine')).toHaveValue('3');
});

test('where anyone may roll untrained, a quick opponent is offered first aid but starts on Attack', async ({
  page,
}) => {
  await stock(page, [], { 'lazarus:house-rules': 'untrainedRolls' });
  await start(page);
  await press(page, 'Add to opponents');
  await roll(page, 'Roll initiative', 6, 2, 1);
  await roll(page, 'Attack', 1, 6, 6);
  await press(page, 'End turn');
  await expect(output(page, 'turn')).toHaveText('Pirate 3');
  await expect(page.getByRole('radio', { name: 'Attack' })).toBeChecked();
  await choose(page, 'First aid');
  await expect(output(page, 'chance')).toHaveText('25.0%');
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
  await press(page, 'Undo');
  await expect(output(page, 'hit')).toHaveText('25.0%');
  await press(page, 'End turn');
  await expect(field(page, 'Target').locator(':checked')).toHaveText('Pirate 1');
  await expect(field(page, 'Weapon')).toHaveValue('slug-pistol');
  await expect(field(page, 'Target’s dodge')).toHaveValue('0');
});

test('a scene hands the keyboard to the initiative roll', async ({ page }) => {
  await openTracker(page);
  await page.getByRole('button', { name: 'Road chase' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Roll initiative' })).toBeFocused();
});

test('the keyboard is kept on the next thing to do', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  await start(page);
  await press(page, 'Add to opponents');
  await roll(page, 'Roll initiative', 6, 2, 1);
  await expect(page.locator('.enc-turn')).toBeFocused();
  await roll(page, 'Attack', 11);
  await expect(button('End turn')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('.enc-turn')).toBeFocused();
  await button('Undo').press('Enter');
  await nextPaint(page);
  await expect(button('Undo')).toBeFocused();
});

test('cover stays with whoever is behind it', async ({ page }) => {
  await start(page);
  await press(page, 'Add to opponents');
  await roll(page, 'Roll initiative', 6, 2, 1);
  await unfold(page, 'Target');
  await field(page, 'Target').selectOption('Pirate 3');
  await field(page, 'Cover').selectOption('50');
  await field(page, 'Target').selectOption('Pirate 2');
  await expect(field(page, 'Cover')).toHaveValue('0');
  await field(page, 'Target').selectOption('Pirate 3');
  await field(page, 'Cover').selectOption('75');
  await roll(page, 'Attack', 11);
  await press(page, 'End turn');
  await expect(field(page, 'Cover')).toHaveValue('0');
  await field(page, 'Target').selectOption('Pirate 3');
  await expect(field(page, 'Cover')).toHaveValue('75');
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
