import { expect, giveFaces, output, press, rollFaces, test, typeIn, widget } from '../support/site.ts';

test('the plotter rolls only when it must, and remembers the chances typed', async ({ page }) => {
  await page.goto('/other-games/rogue-matter/movement/');
  const plotter = await widget(page, 'Sector plotter');
  await expect(output(plotter, 'degrees')).toHaveText('22.92°');
  await rollFaces(plotter, 50);
  await expect(output(plotter, 'due')).toContainText('no roll');
  await press(plotter, 'Move');
  await expect(output(plotter, 'clock')).toHaveText('Turn 1, sector 3');

  await typeIn(plotter, 'Radius', '8');
  await expect(plotter.getByRole('button', { name: 'Roll and move' })).toBeDisabled();
  await typeIn(plotter, 'Control chance', 'lots');
  await expect(plotter.getByRole('alert')).toContainText('whole number');
  await typeIn(plotter, 'Control chance', '40%');
  await page.reload();
  await widget(page, 'Sector plotter');
  await expect(output(plotter, 'holds')).toHaveText('40.0%');
  await rollFaces(plotter, 65, 30);
  await expect(output(plotter, 'result')).toContainText('a total of 63');
  await press(plotter, 'Move as now set');
  await expect(output(plotter, 'clock')).toHaveText('Turn 2, sector 1');
});

test('a spin can be caught, and a rollover ends on the roof', async ({ page }) => {
  await page.goto('/other-games/rogue-matter/losing-control/');
  const stepper = await widget(page, 'Skid stepper');
  for (let sector = 0; sector < 4; sector++) await press(stepper, 'Next sector');
  await typeIn(stepper, 'Control chance', '60');
  await rollFaces(stepper, 60);
  await expect(output(stepper, 'state')).toContainText('straight ahead at 10 km/h');
  await stepper.getByRole('radio', { name: 'Rollover' }).check();
  await press(stepper, 'To the end');
  await expect(output(stepper, 'state')).toHaveText('At rest on its roof after 4 sectors.');
});

test('bursts spend ammunition and wear armour, across a reload', async ({ page }) => {
  await page.goto('/other-games/rogue-matter/vehicles-and-guns/');
  const builder = await widget(page, 'Gun builder');
  await press(builder, 'Fire');
  await expect(output(builder, 'result')).toContainText('3 + 3 + 4 + 4 = 14');
  await page.reload();
  await widget(page, 'Gun builder');
  await expect(output(builder, 'wear')).toHaveText('14');
  await expect(output(builder, 'ammunition')).toHaveText('140');
  await builder.getByRole('combobox').selectOption('vmg-5');
  await builder.getByLabel('Military').check();
  await expect(output(builder, 'weight')).toHaveText('84');
});

test('the crew rolls show their odds and the days in bed', async ({ page }) => {
  await page.goto('/other-games/rogue-matter/people/');
  const crew = await widget(page, 'Crew rolls');
  await rollFaces(crew, 4);
  await expect(output(crew, 'result')).toContainText('Incapacitated');
  await typeIn(crew, 'First aid', '25');
  await crew.getByLabel('non-lethal').check();
  await crew.getByLabel('can be permanent').check();
  await expect(output(crew, 'dead')).toHaveText('13.0%');
  await press(crew, 'Survival roll');
  await giveFaces(crew, 20, 25);
  await expect(output(crew, 'result').last()).toHaveText(/57\. Major injury: 40 days in bed.*permanent/);
});

test('a new drive does not begin out of control', async ({ page }) => {
  await page.goto('/other-games/rogue-matter/movement/');
  const plotter = await widget(page, 'Sector plotter');
  await typeIn(plotter, 'Control chance', '40');
  await rollFaces(plotter, 65, 30);
  await expect(plotter).toContainText('control is lost');
  await press(plotter, 'New drive');
  await expect(output(plotter, 'holds')).toHaveText('50.0%');
  await expect(plotter).not.toContainText('control is lost');
});
