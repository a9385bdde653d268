import { expect, giveFaces, output, rollFaces, test, typeIn, widget } from '../support/site.ts';

async function press(scope, name, ...faces) {
  await scope.getByRole('button', { name }).click();
  await giveFaces(scope, ...faces);
}

test('the planner compares careful with rushed, and counts cheap materials', async ({ page }) => {
  await page.goto('/other-games/blood-and-space/planning/');
  const planner = await widget(page, 'Project planner');
  await expect(output(planner, 'likeliest')).toHaveText('14 checks (39.5%)');
  await expect(output(planner, 'rushed-modifier')).toHaveText('24.17');
  await planner.getByLabel('Working full time').check();
  await expect(output(planner, 'careful-days')).toHaveText('6.94');
  await rollFaces(planner, 3);
  await planner.getByRole('button', { name: 'Settle for cheaper materials: +5' }).click();
  await expect(output(planner, 'careful-modifier')).toHaveText('18.89');
  await typeIn(planner, 'Invention points', '5000000');
  await expect(planner.getByRole('alert')).toContainText('5,000');
});

test('a plan becomes a build that survives a reload, and then a device', async ({ page }) => {
  await page.goto('/other-games/blood-and-space/planning/');
  const planner = await widget(page, 'Project planner');
  await typeIn(planner, 'Invention points', '60');
  await typeIn(planner, 'Craft modifier', '10');
  await planner.getByRole('button', { name: 'Start a build log' }).click();

  const log = await widget(page, 'Build log');
  await log.getByLabel('Use real dice').check();
  await press(log, 'Make a check', 10);
  await press(log, 'Make a check', 10);
  await log.getByRole('radio', { name: 'Rushed' }).check();
  await press(log, 'Make a check', 6, 4);
  await page.reload();
  await widget(page, 'Build log');
  await expect(output(log, 'outlook')).toContainText('1 point to go');
  await log.getByLabel('Use real dice').check();
  await press(log, 'Make a check', 1);
  await expect(output(log, 'points')).toHaveText('71');
  await log.getByRole('button', { name: 'Undo' }).click();
  await expect(output(log, 'points')).toHaveText('60');
  await log.getByRole('button', { name: 'Redo' }).click();
  await log.getByRole('button', { name: 'Track its bugs' }).click();

  await expect(output(await widget(page, 'Bug tracker'), 'modifier')).toHaveText('5');
});

test('a bug becomes a design flaw, survives a reload and is designed out', async ({ page }) => {
  await page.goto('/other-games/blood-and-space/bugs/');
  const tracker = await widget(page, 'Bug tracker');
  await tracker.getByLabel('Use real dice').check();
  await tracker.getByRole('radio', { name: 'whim' }).check();
  await press(tracker, 'A bug appears', 1);
  await expect(tracker.getByRole('radio', { name: 'whim' })).toBeDisabled();
  await expect(output(tracker, 'flaw')).toHaveText('37.5%');
  await press(tracker, 'In the field', 15);
  await expect(tracker.getByRole('button', { name: 'In combat' })).toHaveCount(0);
  await press(tracker, 'In a workshop', 10, 1, 2, 3, 4);
  await page.reload();
  await widget(page, 'Bug tracker');
  await expect(output(tracker, 'state')).toHaveText('Design flaw');
  await tracker.getByLabel('Use real dice').check();
  await press(tracker, 'Redesign check', 13);
  await press(tracker, 'Redesign check', 13);
  await expect(output(tracker, 'state')).toHaveText('Designed out');
});

test('a new build leaves the old one in the library, which opens it again', async ({ page }) => {
  await page.goto('/other-games/blood-and-space/building/');
  const log = await widget(page, 'Build log');
  await log.getByRole('textbox', { name: 'Invention', exact: true }).fill('Docking winch');
  await log.getByRole('button', { name: 'New build' }).click();
  await expect(log.getByRole('textbox', { name: 'Invention', exact: true })).toHaveValue('Courier drive');
  await log.getByRole('link', { name: 'library' }).click();
  await page.getByRole('link', { name: 'Docking winch' }).first().click();
  await widget(page, 'Build log');
  await expect(log.getByRole('textbox', { name: 'Invention', exact: true })).toHaveValue('Docking winch');
});
