import { field, news, openTracker, pickScene, roll, row } from '../support/fights.ts';
import { expect, output, press, test, typeIn, unfold, widget } from '../support/site.ts';

test.use({ viewport: { width: 360, height: 740 } });

test('a roll waits until its refused number is put right', async ({ page }) => {
  await page.goto('/tools/dice/');
  const panel = await widget(page, 'Skill roll');
  const level = panel.getByRole('textbox').first();
  await level.fill('7x');
  await panel.locator('.button.primary').click();
  await expect(level).toBeFocused();
  await expect(output(panel, 'result')).toHaveCount(0);
  await level.fill('7');
  await panel.locator('.button.primary').click();
  await expect(output(panel, 'result')).toBeVisible();
});

test('a refusal in a closed fold is shown, and holds back its own form alone', async ({ page }) => {
  await openTracker(page);
  await unfold(page, 'Their numbers');
  await field(page, 'Agility').fill('lots');
  await unfold(page, 'Their numbers');
  await press(page, 'Add to opponents');
  await expect(field(page, 'Agility')).toBeFocused();
  await expect(row(page, 'Pirate 1')).toHaveCount(0);
  await pickScene(page, 'Gunfight');
  await expect(page.getByRole('list', { name: 'Combatants' })).toBeVisible();
});

test('an attack is not made at the last good distance', async ({ page }) => {
  await openTracker(page);
  await press(page, 'Add to opponents');
  await roll(page, 'Roll initiative', 6, 2, 1);
  const distance = page.getByRole('textbox', { name: 'Distance' });
  await distance.fill('2o');
  await press(page, 'Attack');
  await expect(distance).toBeFocused();
  await expect(news(page)).toBeEmpty();
});

test('Enter does not buy an item at an earlier price', async ({ page }) => {
  await page.goto('/tools/character/');
  const shop = await widget(page, 'Equipment');
  await unfold(shop, 'Add your own item');
  await shop.getByLabel('Price (cr)').fill('12.50');
  await shop.getByLabel('Item', { exact: true }).fill('Hat');
  await page.keyboard.press('Enter');
  await expect(shop.getByLabel('Price (cr)')).toBeFocused();
  await expect(shop.getByLabel('Hat, quantity')).toHaveCount(0);
});

test('refused text stays behind with the character that it was typed for', async ({ page }) => {
  await page.goto('/tools/character/');
  await typeIn(await widget(page, 'Who you are'), 'Character name', 'Yun');
  const stat = (await widget(page, 'Stats')).getByRole('textbox').first();
  const usual = await stat.inputValue();
  await stat.fill('lots');
  await press(await widget(page, 'Check and keep'), 'Start another character');
  await expect(stat).toHaveValue(usual);
});

test('a number refused as it is typed leaves none of its first digits saved', async ({ page }) => {
  await page.goto('/tools/starship/?length=80');
  const designer = await widget(page, 'Starship designer');
  const length = designer.getByRole('textbox', { name: 'Length' });
  await expect(length).toHaveValue('80');
  await length.selectText();
  await length.pressSequentially('5000');
  await expect(length).toHaveAttribute('aria-invalid');
  await page.reload();
  await expect(length).toHaveValue('80');
});
