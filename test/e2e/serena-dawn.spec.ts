import { expect, giveFaces, output, press, rollFaces, test, typeIn, widget } from '../support/site.ts';

const unfold = (scope, title) => scope.locator('summary', { hasText: title }).click();

test('a burst is dodged in part, wears the armour and bursts in rings', async ({ page }) => {
  await page.goto('/other-games/serena-dawn/personal-combat/');
  const resolver = await widget(page, 'Burst resolver');
  await unfold(resolver, 'Weapon');
  await resolver.getByRole('radio', { name: 'Double' }).check();
  await rollFaces(resolver, 3, 3, 3, 3, 3, 3, 3, 4, 3, 4, 3, 4);
  await expect(output(resolver, 'through')).toHaveText('3 + 4 + 5');
  await expect(resolver.getByRole('img', { name: 'Hexes 0–2: 24. Hexes 3–4: 6' })).toBeVisible();
  await resolver.getByRole('button', { name: 'Carry on at DR 2' }).click();
  await expect(resolver.getByRole('textbox', { name: 'Target’s DR' })).toHaveValue('2');
  await unfold(resolver, 'Modifiers to hit');
  await resolver.getByLabel('Target prone').check();
  await expect(resolver.locator('.working').first()).toContainText('snapshot = 6');

  const blast = await widget(page, 'Blast rings');
  await typeIn(blast, 'Damage rolled', '16');
  await expect(blast.getByRole('img')).toHaveAccessibleName('Blast. Hexes 0–1: 16. Hex 2: 4. Hex 3: 1');
});

test('a round runs through to repairs and crew survival', async ({ page }) => {
  await page.goto('/other-games/serena-dawn/space-combat/');
  const round = await widget(page, 'Space combat round');
  const threes = (dice) => Array(dice).fill(3);
  await rollFaces(round, ...threes(12), 2, ...threes(16), 1, 1, 1, ...threes(3));
  await expect(output(round, 'result')).toContainText('2 light and 2 medium, $660,000 to repair. Mule misses.');
  await expect(round.getByRole('group', { name: 'Raider' })).toContainText('+ 4 last round');
  await unfold(round, 'Crew survival');
  await round.getByRole('button', { name: 'Roll for survival' }).click();
  await giveFaces(round, 4, 4, 4, 5);
  await expect(output(round, 'result').last()).toHaveText('1D6+1 hits: 6');
  await unfold(round, 'Point defence');
  await round.getByRole('button', { name: 'Fire at the missiles' }).click();
  await giveFaces(round, ...threes(9));
  await expect(output(round, 'result').last()).toHaveText('2 hits from 3 shots');
  await press(round, 'New battle');
  await expect(round).not.toContainText('2 light and 2 medium');
  await expect(round.getByRole('textbox', { name: 'Medium results' })).toHaveValue('0');
});

test('the tug planner slows an overload, and says where the table and the fuel end', async ({ page }) => {
  await page.goto('/other-games/serena-dawn/tugs/');
  const planner = await widget(page, 'Tug job planner');
  await expect(output(planner, 'jump')).toHaveText('30 hours');
  await typeIn(planner, 'Load', '25,000');
  await expect(output(planner, 'in-system')).toHaveText('41 hours');
  await typeIn(planner, 'Parsecs', '5,000');
  await expect(output(planner, 'fuel')).toHaveText('$250,000');
  await typeIn(planner, 'Load', '1000000');
  await expect(planner.locator('.problem')).toHaveText([/travel table covers only/, /4,500 parsecs short/]);
});

test('the finder uses trained skills, and keeps them', async ({ page }) => {
  await page.goto('/other-games/serena-dawn/skills/');
  const finder = await widget(page, 'Skill default finder');
  await expect(output(finder, 'prospecting')).toHaveText('10');
  await typeIn(finder, 'Find a skill', 'foren');
  await expect(finder).toContainText('Needs training');
  await unfold(finder, 'Trained skills');
  await finder.getByLabel('Another skill').selectOption('criminology');
  await finder.getByRole('button', { name: 'Add it' }).click();
  await typeIn(finder, 'Criminology', '15');
  await page.reload();
  await widget(page, 'Skill default finder');
  await expect(output(finder, 'forensics')).toHaveText('11');
});
