import { expect, output, rollFaces, test, typeIn, widget } from '../support/site.ts';

test('a wounded long shot finds its column, and rolls a location', async ({ page }) => {
  await page.goto('/other-games/star-frontiers/combat/');
  const attack = await widget(page, 'Attack column');
  await typeIn(attack, 'Distance', '150 m');
  await attack.getByText('Wounds, time and other shifts').click();
  await typeIn(attack, 'Stamina lost', '25');
  await expect(attack.locator('.working')).toHaveText('Column: 4 skill − 2 long range − 1 soft cover − 2 wounds = −1');
  await expect(output(attack, 'black')).toHaveText('99–00');
  await rollFaces(attack, 1, 14, 2);
  await expect(output(attack, 'result')).toContainText('Red, an exceptional success. Strikes the hips, left side');
});

test('a shot that cannot be made says why, and melee needs no range', async ({ page }) => {
  await page.goto('/other-games/star-frontiers/combat/');
  const attack = await widget(page, 'Attack column');
  await attack.getByRole('combobox', { name: 'Weapon' }).selectOption('Recoilless Rifle');
  await typeIn(attack, 'Distance', '19');
  await expect(attack.getByRole('alert')).toContainText('under 20 m');
  await expect(attack.getByRole('button', { name: 'Attack', exact: true })).toBeDisabled();
  await attack.getByRole('radio', { name: 'Melee' }).check();
  await attack.getByRole('radio', { name: 'Spear' }).check();
  await expect(output(attack, 'column')).toHaveText('+3');
});

test('the armoury offers only legal rounds, and keeps the loadout', async ({ page }) => {
  await page.goto('/other-games/star-frontiers/armoury/');
  const armoury = await widget(page, 'Armoury');
  await expect(output(armoury, 'cost')).toHaveText('464.4');
  await armoury.getByRole('button', { name: 'Add to the loadout' }).click();
  await armoury.getByRole('combobox', { name: 'Weapon' }).selectOption('Needler I');
  await expect(armoury.getByLabel('Special round', { exact: true }).getByRole('option')).toHaveText([
    'Plain',
    'Armour piercing',
  ]);
  await armoury.getByLabel('Special round', { exact: true }).selectOption('Armour piercing');
  await expect(armoury.getByRole('checkbox', { name: 'Poisoned' })).toBeDisabled();
  await armoury.getByRole('button', { name: 'Add to the loadout' }).click();
  await page.reload();
  await expect(output(armoury, 'total-cost')).toHaveText('700.4');
  await armoury.getByRole('button', { name: 'Remove Needler I' }).click();
  await expect(output(armoury, 'total-mass')).toHaveText('7.3');
});

test('the armoury tries a hit on a suit and on combat armour', async ({ page }) => {
  await page.goto('/other-games/star-frontiers/armoury/');
  const armoury = await widget(page, 'Armoury');
  await armoury.getByRole('combobox', { name: 'Weapon' }).selectOption('Laser Ke-2000');
  await armoury.getByRole('radio', { name: 'Red' }).check();
  await expect(output(armoury, 'damage')).toHaveText('50');
  await expect(output(armoury, 'aftermath')).toHaveText('The suit has 50 points left.');
  await armoury.getByRole('checkbox', { name: 'Combat armour' }).check();
  await typeIn(armoury, 'Armour stops', '30');
  await expect(output(armoury, 'mean')).toHaveText('35');
  await rollFaces(armoury, 30);
  await expect(output(armoury, 'result')).toHaveText('The armour stops it: 0 damage');
});

test('the language planner spends a roll, and refuses Vrusk 5', async ({ page }) => {
  await page.goto('/other-games/star-frontiers/languages/');
  const planner = await widget(page, 'Language planner');
  await typeIn(planner, 'Modern Human', '5');
  await expect(output(planner, 'left')).toHaveText('0');
  await rollFaces(planner, 10, 10);
  await expect(output(planner, 'left')).toHaveText('9');
  await typeIn(planner, 'Vrusk', '5');
  await expect(planner.locator('.problems')).toContainText('not proficient in Vrusk');
});

test('the crew card converts a level and lists what is missing', async ({ page }) => {
  await page.goto('/other-games/star-frontiers/ship-skills/');
  const card = await widget(page, 'Ship crew card');
  await expect(output(card, 'risk-jump')).toHaveText('Column +7');
  await expect(card.locator('.problem')).toContainText('Mathematics 6');
  await card.getByText('Your other skills').click();
  await card.getByRole('button', { name: 'Raise Mathematics' }).click();
  await expect(card.locator('.problem')).toHaveCount(0);
  await card.getByRole('radio', { name: 'Engineer' }).check();
  await typeIn(card, 'Zebulon’s level', '5');
  await expect(output(card, 'alpha-dawn')).toHaveText('4');
  await expect(card.locator('.problem')).toHaveCount(4);
  await rollFaces(card, 70);
  await expect(output(card, 'result')).toHaveText('Success: rolled 70, needing 70 or less');
});
