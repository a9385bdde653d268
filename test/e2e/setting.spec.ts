import { expect, output, test, typeIn, widget } from '../support/site.ts';

test('the journey planner adds up the legs, the signal and the fares', async ({ page }) => {
  await page.goto('/setting/space-travel/');
  const planner = await widget(page, 'Journey planner');
  await planner.getByLabel('Flat out').check();
  await typeIn(planner, 'From the far mouth', '60');
  await typeIn(planner, 'Wormhole length', '2 light years');
  await expect(output(planner, 'journey')).toHaveText('3 days 2 hours');
  await expect(output(planner, 'signal')).toHaveText('14.3 hours');
  await expect(output(planner, 'liner')).toHaveText('600');
  await expect(output(planner, 'private-hire')).toHaveText('1,200');

  await planner.getByLabel('Same system').check();
  await expect(output(planner, 'signal')).toHaveText('16 minutes');
  await typeIn(planner, 'Distance', 'far');
  await expect(planner.getByRole('alert')).toContainText('needs a number');
  await expect(output(planner, 'journey')).toHaveText('2 days 2 hours');
});

test('a ship outruns a collapse only near the far mouth', async ({ page }) => {
  await page.goto('/setting/wormholes/');
  const failure = await widget(page, 'An anchor fails');
  await expect(output(failure, 'fate')).toHaveText('Lost');
  await typeIn(failure, 'Hours inside', '36');
  await expect(output(failure, 'fate')).toHaveText('Gets out');
});
