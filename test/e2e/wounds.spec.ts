import { expect, giveFaces, output, rollFaces, test, typeIn, wakeAll, widget } from '../support/site.ts';

test('the wound track takes hits, knocks out, and runs the death clock down', async ({ page }) => {
  await page.goto('/rules/wounds/');
  const track = await widget(page, 'Wound track');
  await expect(output(track, 'standing')).toHaveText('41.7%');
  await rollFaces(track, 6, 1, 1, 1, 2);
  await expect(output(track, 'result')).toHaveText('Badly Wounded, unconscious: wakes in 5 rounds');
  await expect(track.getByRole('radio', { name: '5: Badly Wounded' })).toBeChecked();

  await track.getByRole('radio', { name: '−3: Potentially Fatal' }).check();
  await expect(output(track, 'condition')).toHaveText('Potentially Fatal: dies in 5 rounds');
  for (let round = 0; round < 6; round++) await track.getByRole('button', { name: 'End the round' }).click();
  await expect(output(track, 'condition')).toHaveText('Dead');
  await track.getByRole('button', { name: 'Heal fully' }).click();
  await expect(output(track, 'condition')).toHaveText('Unhurt');
});

test('stun never kills', async ({ page }) => {
  await page.goto('/rules/wounds/');
  const track = await widget(page, 'Wound track');
  await typeIn(track, 'Next hit', '50');
  await expect(output(track, 'next-level')).toHaveText('Dead');
  await track.getByRole('radio', { name: 'Stun', exact: true }).check();
  await expect(output(track, 'next-level')).toHaveText('Badly Wounded');
});

test('each hazard gives its odds and its result', async ({ page }) => {
  await page.goto('/rules/hazards/');
  const fire = await widget(page, 'Burning');
  await fire.getByRole('radio', { name: 'Engulfed' }).check();
  await typeIn(fire, 'Rounds', '1');
  await rollFaces(fire, 2, 1, 3);
  await expect(output(fire, 'result')).toHaveText('4 damage. Flesh Wound');
  await expect(fire).toContainText('1 (arm) and 3 (torso)');

  const fall = await widget(page, 'Fall');
  await typeIn(fall, 'Height', '12 m');
  await expect(output(fall, 'dead')).toHaveText('33.3%');
  await rollFaces(fall, 4);
  await expect(output(fall, 'result')).toHaveText('13 damage. Potentially Fatal: dies in 5 rounds');
  await typeIn(fall, 'Height', '2');
  await expect(fall.getByRole('button', { name: 'No damage' })).toBeDisabled();

  const air = await widget(page, 'Suffocation');
  await typeIn(air, 'Rounds', '5');
  await expect(output(air, 'dead')).toHaveText('100.0%');
});

test('a jet crash rolls its 200 dice', async ({ page }) => {
  await page.goto('/rules/hazards/');
  const crash = await widget(page, 'Collision');
  await typeIn(crash, 'Speed', '2,000 km/h');
  await crash.getByRole('button', { name: 'Roll 200D6' }).click();
  await expect(output(crash, 'result')).toHaveText(/^\d{3} damage\. Dead$/);
});

test('first aid is retried until the clock runs out, or the patient is saved', async ({ page }) => {
  await page.goto('/rules/healing/');
  const aid = await widget(page, 'First aid');
  await expect(output(aid, 'survives')).toHaveText('80.2%');
  for (const left of ['2', '1', '0']) {
    await rollFaces(aid, 6);
    await expect(output(aid, 'tries')).toHaveText(left);
  }
  await expect(output(aid, 'result')).toContainText('dies');
  await aid.getByRole('button', { name: 'Start again' }).click();
  await aid.getByLabel('Gear').selectOption('Medical centre');
  await aid.getByRole('button', { name: 'Give first aid' }).click();
  await giveFaces(aid, 7);
  await expect(output(aid, 'result')).toContainText('stabilised');
});

test('the healing timeline follows the care and the house rule', async ({ page }) => {
  await page.goto('/rules/healing/');
  const timeline = await widget(page, 'Healing timeline');
  await typeIn(timeline, 'Hit points left', '0');
  await expect(output(timeline, 'outlook')).toHaveText('Healed in 21 days');
  await page.locator('#ruling-hospital-rates').click();
  await page.locator('.ruling:has(#ruling-hospital-rates) [data-action]').click();
  await expect(output(timeline, 'outlook')).toHaveText('Healed in 26 days');
  await typeIn(timeline, 'Hit points left', '3');
  await timeline.getByRole('radio', { name: 'No care' }).check();
  await expect(output(timeline, 'outlook')).toHaveText('Dying after 6 days');
});

test('a vehicle keeps its damage, loses control, crashes and is repaired', async ({ page }) => {
  await page.goto('/rules/vehicles/');
  const vehicle = await widget(page, 'Vehicle damage');
  await typeIn(vehicle, 'Speed', '10');
  await rollFaces(vehicle, 3, 4);
  await expect(output(vehicle, 'result')).toHaveText('Damaged');
  await rollFaces(vehicle, 3, 4, 7, 4);
  await expect(output(vehicle, 'result')).toHaveText('Below half: crashes');
  await expect(output(vehicle, 'occupant')).toHaveText('Flesh Wound');
  await expect(vehicle.getByRole('img', { name: 'Below half, with 8 of 20 hit points' })).toBeVisible();
  await vehicle.getByRole('button', { name: 'Repair the vehicle' }).click();
  await expect(vehicle.getByRole('img', { name: 'Undamaged' })).toBeVisible();
});

test('the panels and widgets use the reader’s character', async ({ page }) => {
  await page.goto('/tools/character/?ag=5&in=5&pe=4&st=7');
  await expect(output(page, 'hit-points').first()).toHaveText('14/7/-4');
  await page.getByLabel('Character name').first().fill('Brann');
  await page.goto('/rules/wounds/');
  const yours = await widget(page, 'Your hit points');
  await expect(output(yours, 'hit-points')).toHaveText('14/7/-4');
  await expect((await widget(page, 'Wound track')).getByRole('textbox', { name: 'Strength' })).toHaveValue('7');
  await page.goto('/rules/healing/');
  await expect(await widget(page, 'Your healing time')).toContainText('55 days');
});

test('on coming back to a page, its controls show what its figures were worked from', async ({ page }) => {
  await page.goto('/rules/healing/');
  await wakeAll(page);
  const shown = () =>
    page
      .locator('main :is(:checked, output)')
      .evaluateAll((all) => all.map((each) => each.closest('label, option, output').textContent));
  const fresh = await shown();
  await page.getByLabel('Gear').selectOption({ index: 2 });
  await page.getByRole('radio', { name: 'No care' }).check();
  await page.goto('/rules/dice/');
  await page.goBack();
  await wakeAll(page);
  expect(await shown()).toEqual(fresh);
});
