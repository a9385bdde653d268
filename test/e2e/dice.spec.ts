import { expect, giveFaces, output, rollFaces, test, typeIn, widget } from '../support/site.ts';

for (const [query, min, max, mean] of [
  ['2D6-2', '0', '10', '5'],
  ['1D6+2', '3', '8', '5.5'],
  ['1d6%2BD12', '2', '18', '10'],
  ['1d6+d12', '2', '18', '10'],
  ['2d6%20%E2%88%92%202', '0', '10', '5'],
]) {
  test(`?roll=${query} gives its range`, async ({ page }) => {
    await page.goto(`/tools/dice/?roll=${query}`);
    await expect(output(page, 'mean')).toHaveText(mean);
    await expect(output(page, 'min')).toHaveText(min);
    await expect(output(page, 'max')).toHaveText(max);
  });
}

test('a roll past the limit is refused by name, and the text stays', async ({ page }) => {
  await page.goto('/tools/dice/?roll=5000000D6');
  await expect(page.getByRole('alert')).toContainText('1,000 dice');
  await expect(page.getByLabel('Dice to roll')).toHaveValue('5000000D6');
});

test('real dice give the total, and the log follows the reader to another page', async ({ page }) => {
  await page.goto('/tools/dice/');
  const roller = await widget(page, 'Dice roller');
  await roller.getByLabel('Dice to roll').fill('2d6 − 2');
  await rollFaces(roller, 4, 3);
  await expect(output(roller, 'result')).toHaveText('Total 5');
  await page.goto('/rules/actions/');
  await page.getByRole('button', { name: 'Roll log' }).click();
  await expect(page.getByRole('dialog', { name: 'Roll log' })).toContainText('2D6−2: Total 5 2D6: 4, 3');
});

test('many real dice are typed, and a face that the die lacks is refused', async ({ page }) => {
  await page.goto('/tools/dice/?roll=6d6');
  const roller = await widget(page, 'Dice roller');
  await rollFaces(roller, '1 2 7');
  await expect(roller.getByRole('alert')).toContainText('not 7');
  await giveFaces(roller, '1, 2, 3 456');
  await expect(output(roller, 'result')).toHaveText('Total 21');
});

test('notation in the text rolls when tapped', async ({ page }) => {
  await page.goto('/rules/dice/');
  await page.locator('.roll', { hasText: '1D6+2' }).click();
  const face = Number((await page.locator('.tray .die').getAttribute('aria-label')).at(-1));
  await expect(output(page.locator('.tray'), 'total')).toHaveText(`Total ${face + 2}`);
});

test('a modifier of −4 is set by taps alone, and the working shows it', async ({ page }) => {
  await page.goto('/rules/skill-rolls/');
  const skill = await widget(page, 'Skill roll');
  for (let tap = 0; tap < 4; tap++) await skill.getByRole('button', { name: 'Lower Modifier' }).click();
  await expect(skill.locator('.working')).toHaveText('Target: 7 skill − 4 Difficult = 3');
  await expect(output(skill, 'chance')).toHaveText('25.0%');
  await rollFaces(skill, 3);
  await expect(output(skill, 'result')).toContainText('Success');
});

test('an empty or fractional number gets a message and changes nothing', async ({ page }) => {
  await page.goto('/rules/skill-rolls/');
  const skill = await widget(page, 'Skill roll');
  for (const text of ['', '4.5']) {
    await typeIn(skill, 'Skill level', text);
    await expect(skill.getByRole('alert')).toContainText('whole number');
    await expect(skill.getByRole('textbox', { name: 'Skill level' })).toHaveValue(text);
    await expect(output(skill, 'target')).toHaveText('7');
  }
});

test('a tied opposed roll is rolled again', async ({ page }) => {
  await page.goto('/rules/opposed-rolls/');
  const contest = await widget(page, 'Opposed roll');
  await expect(output(contest, 'win')).toHaveText('67.7%');
  await rollFaces(contest, 3, 4, 1, 6);
  await expect(output(contest, 'result')).toHaveText('Your rival wins by 4, after 1 tie');
});

test('what is typed and tapped before a widget wakes is not lost', async ({ page }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route('**/SkillRoller*.js', (route) => released.then(() => route.continue()));
  await page.goto('/rules/skill-rolls/');
  await typeIn(page, 'Skill level', '12');
  await page.getByRole('button', { name: 'Raise Modifier' }).click();
  await page.getByRole('button', { name: 'Raise Modifier' }).click();
  await page.locator('.roller .primary').click();
  release();
  await expect(output(page, 'result')).toContainText('needing 14');
});
