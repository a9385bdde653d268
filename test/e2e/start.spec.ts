import { expect, output, rollFaces, test, widget } from '../support/site.ts';

async function begin(page, name) {
  await page.goto('/start/');
  const picker = await widget(page, 'Who will you be?');
  await picker.getByRole('radio', { name }).check();
  await picker.getByRole('button', { name: `Play as ${name}` }).click();
  return page.locator('.scene');
}

async function choose(scene, name, ...faces) {
  await scene.getByRole('radio', { name }).check();
  await rollFaces(scene, ...faces);
}

test('a character with no First Aid fails every roll, reloads, and still reaches the builder', async ({ page }) => {
  const scene = await begin(page, 'Lucan Achterberg');
  await expect(page.locator('.scene-sample')).toHaveCSS('display', 'none');
  await choose(scene, 'Force the hand crank', 12);
  await expect(scene.locator('.result').last()).toBeFocused();
  await choose(scene, 'Make him an offer', 1, 6);
  await rollFaces(scene, 1, 6);
  await choose(scene, 'Stand your ground', 1, 1, 1);
  await expect(output(scene, 'your-hit-points')).toHaveText('5');

  const told = await scene.locator('.scene-story').innerText();
  await page.reload();
  await page.locator('.scene').scrollIntoViewIfNeeded();
  await expect(scene.locator('.scene-story')).toHaveText(told, { useInnerText: true });

  await choose(scene, 'Throw a punch', 12);
  await choose(scene, 'Dodge', 1, 6, 6, 1, 1, 1, 1);
  await expect(scene).toContainText('You have no First Aid');
  for (let tries = 0; tries < 3; tries++) await choose(scene, 'Wren', 12);
  await expect(scene).toContainText('the dice were against you');
  await scene.getByRole('link', { name: 'Make your own character' }).click();
  await expect(page).toHaveURL('/tools/character/');
});

test('the scene plays to its end on the site’s own dice, and starts again', async ({ page }) => {
  const scene = await begin(page, 'Oduya Bell');
  const roll = scene.getByRole('button', { name: 'Roll', exact: true });
  for (let moves = 1; await roll.count(); moves++) {
    await roll.click();
    await expect(output(scene, 'verdict')).toHaveCount(moves);
  }
  await expect(scene).toContainText('“Well, Oduya,”');
  await scene.getByRole('button', { name: 'Start again' }).click();
  await expect(scene.getByRole('button', { name: 'Play as' })).toBeVisible();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a whole game can be read', async ({ page }) => {
    await page.goto('/start/');
    await expect(page.getByRole('button', { name: 'Play as' })).toBeHidden();
    await page.getByText('read how it went').click();
    await expect(page.getByText('“Well, Ines,”')).toBeVisible();
  });
});
