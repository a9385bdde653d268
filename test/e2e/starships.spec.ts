import { stock } from '../support/library.ts';
import { pageSizes } from '../support/pdf.ts';
import { fixture } from '../support/records.ts';
import { expect, giveFaces, output, rollFaces, test, widget } from '../support/site.ts';

async function designer(page, query = '') {
  await page.goto(`/tools/starship/${query}`);
  return widget(page, 'Starship designer');
}

test.describe('the designer', () => {
  for (const [length, figures] of [
    ['80', ['800,000', '60,000', '36', '15', '16', '160']],
    ['150%20m', ['1,500,000', '90,000', '48', '22', '150', '300']],
  ]) {
    test(`?length=${length} gives a legal bare hull`, async ({ page }) => {
      await designer(page, `?length=${length}`);
      for (const [at, name] of ['cost', 'speed', 'armour-allowance', 'hull', 'crew', 'cargo'].entries()) {
        await expect(output(page, name)).toHaveText(figures[at]);
      }
      await expect(page.locator('.problem')).toHaveCount(0);
    });
  }

  test('a length in a link that no ship has is refused', async ({ page }) => {
    for (const length of ['20', '301', '45.5', '', 'long']) {
      await designer(page, `?length=${length}`);
      await expect(page.getByRole('alert')).toContainText('whole number from 30 to 300');
    }
  });

  test('a cleared or fractional length gets a message, and the last good one is what is saved', async ({ page }) => {
    const tool = await designer(page);
    const length = tool.getByLabel('Length (m)');
    await length.fill('60');
    await length.blur();
    for (const text of ['', '4.5', '45.5']) {
      await length.fill(text);
      await expect(tool.getByRole('alert')).toContainText('whole number from 30 to 300');
      await expect(length).toHaveValue(text);
      await expect(output(tool, 'hull')).toHaveText('13');
    }
    await expect(tool).toContainText('One more metre allows 12 more armour');
    await page.reload();
    await expect(length).toHaveValue('60');
  });

  test('a refused count of weapons stays with its facing', async ({ page }) => {
    const tool = await designer(page, '?length=80');
    await tool.getByLabel('Heavy laser, fore', { exact: true }).fill('1.5');
    await expect(tool.getByRole('alert')).toContainText('Heavy laser, fore');
    await tool.getByRole('radio', { name: 'Port' }).check();
    await expect(tool.getByLabel('Heavy laser, port', { exact: true })).toHaveValue('0');
    await expect(tool.getByRole('alert')).toHaveCount(0);
  });

  test('armour and weapons reach the bill, the odds and the drawing, and survive a reload', async ({ page }) => {
    const tool = await designer(page, '?length=80');
    await tool.getByRole('button', { name: 'Spread evenly' }).click();
    await tool.getByRole('radio', { name: 'Port' }).check();
    await tool.getByRole('button', { name: 'Raise Heavy laser, port' }).click();
    await tool.getByLabel('Ship name').fill('Second Wind');
    await page.reload();
    await expect(output(tool, 'cost')).toHaveText('897,000');
    await expect(output(tool, 'cargo')).toHaveText('140');
    await expect(tool.locator('.ship-drawing .warm')).toHaveCount(1);
    await expect(tool).toContainText('Unarmed: fore, aft, starboard, upper and underside');
    await tool.getByLabel('Enemy weapon').selectOption('heavy-laser');
    await expect(output(tool, 'aft-critical')).toHaveText('33.3%');

    await designer(page, '?length=30');
    await expect(output(tool, 'cost')).toHaveText('300,000');
    await page.goto('/library/');
    await expect(page.getByRole('main')).toContainText('80 m civilian ship, 897,000 credits');
  });

  test('shortening flags what no longer fits, removes nothing and can be undone', async ({ page }) => {
    const tool = await designer(page, '?stock=raider');
    await tool.getByLabel('Length (m)').fill('30');
    await expect(tool.locator('.problem')).toHaveText([/Take off 12/, /need 1 ton more/]);
    await expect(tool.getByRole('textbox', { name: 'Fore armour' })).toHaveValue('10');
    await tool.getByRole('button', { name: 'Undo' }).click();
    await expect(tool.locator('.problem')).toHaveCount(0);
    await expect(output(tool, 'cargo')).toHaveText('69');
  });

  test('antimatter is for the Navy', async ({ page }) => {
    const tool = await designer(page, '?length=40');
    await tool.getByRole('button', { name: 'Raise Antimatter warhead' }).click();
    await expect(tool.locator('.problem')).toContainText('only to the military');
    await tool.getByRole('radio', { name: 'Navy' }).check();
    await expect(tool.locator('.problem')).toHaveCount(0);
  });

  test('the sheet prints on one page, filled or blank', async ({ page }) => {
    await designer(page, '?stock=battleship');
    for (const blank of [false, true]) {
      await page.getByLabel('Leave it blank').setChecked(blank);
      await expect(page.locator('.ship-title')).toContainText(blank ? /^Starship\s+Affiliation/ : 'Sibelius');
      for (const format of ['A4', 'Letter']) expect(pageSizes(await page.pdf({ format }))).toHaveLength(1);
    }
  });
});

test('a ship with every weapon goes by link to a read-only sheet, which prints on one page', async ({ page }) => {
  const tool = await designer(page);
  const chooser = page.waitForEvent('filechooser');
  await tool.getByText('Import file').click();
  await (await chooser).setFiles('test/fixtures/v1/starship.json');
  await expect(output(tool, 'cost')).toHaveText('2,435,000');
  await tool.getByRole('button', { name: 'Share link' }).click();
  await page.goto(await tool.getByRole('textbox', { name: /link/i }).inputValue());
  await expect(page.locator('.ship-sheet')).toContainText(/Надежда.*Heavy laser × 2, Antimatter warhead/);
  await expect(page.locator('.ship-title')).toHaveCSS('display', 'grid');
  for (const format of ['A4', 'Letter']) expect(pageSizes(await page.pdf({ format }))).toHaveLength(1);
});

test('the reader’s own ship takes the field in a gunnery exchange', async ({ page }) => {
  await (await designer(page, '?stock=battleship')).getByLabel('Ship name').fill('Second Wind');
  await page.goto('/rules/starship-weapons/');
  const panel = await widget(page, 'Gunnery exchange');
  await expect(panel.getByLabel('Firing ship').locator(':checked')).toHaveText('Second Wind (yours)');
  await expect(output(panel, 'attacker-hull')).toHaveText('37');
});

test('the reader’s skills serve their own ship in a gunnery exchange, and never the enemy', async ({ page }) => {
  const skills = ['starship-weapons', 'starship-helmsman'].map((skill) => ({ skill, points: 1 }));
  await stock(page, [fixture('character', { stats: { ag: 4, in: 7, pe: 5, st: 5 }, skills })]);
  await page.goto('/rules/starship-weapons/');
  const panel = await widget(page, 'Gunnery exchange');
  await expect(panel).toContainText('Fire 4, Helmsman 6');
  await panel.getByRole('button', { name: 'Return fire' }).click();
  await expect(panel).toContainText('Fire 7, Helmsman 4');
});

test('the steps of the chapter and the tool share one ship', async ({ page }) => {
  await page.goto('/rules/starship-design/');
  await (await widget(page, 'Your ship: length')).getByLabel('Length (m)').fill('90');
  await expect(output(await widget(page, 'Your ship: speed'), 'speed')).toHaveText('70,000');
  await (await widget(page, 'Your ship: armour')).getByRole('button', { name: 'Spread evenly' }).click();
  await expect(output(await widget(page, 'Your ship: under fire'), 'fore-critical')).toHaveText('0.0%');
  await (await widget(page, 'Your ship: the bill')).getByRole('link', { name: 'Print or share' }).click();
  await expect(page.locator('.ship-sheet')).toContainText('987,000');
});

test.describe('the critical table', () => {
  async function table(page, facing) {
    await page.goto('/rules/starship-combat/');
    const panel = await widget(page, 'Critical hit');
    await panel.getByRole('radio', { name: facing }).check();
    return panel;
  }

  test('an aft 1 is the engine, with its repairs', async ({ page }) => {
    const panel = await table(page, 'Aft');
    await expect(output(panel, 'chance-1')).toHaveText('25.0%');
    await rollFaces(panel, 1, 4, 5);
    await expect(panel.locator('.lit')).toContainText('Engine');
    await expect(panel.locator('.result')).toContainText(/nearest row.*4 days and 5,000 credits/);
  });

  test('a fore 12 is no effect', async ({ page }) => {
    const panel = await table(page, 'Fore');
    await rollFaces(panel, 12);
    await expect(output(panel, 'result')).toHaveText('No effect (12)');
    await expect(panel.getByRole('link', { name: 'our ruling' })).toHaveAttribute('href', /#ruling-critical-overflow/);
  });

  test('“roll twice” follows up both rolls', async ({ page }) => {
    const panel = await table(page, 'Port');
    await rollFaces(panel, 9, 3, 12, 2, 7);
    await expect(panel.locator('.lit')).toHaveText([/Bridge/, /Weapon/, /Roll twice/]);
    await expect(panel.locator('.result')).toContainText(/takes 2 damage.*port light laser is destroyed/);
  });

  test('prints black on white from the dark theme', async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    const panel = await table(page, 'Aft');
    await rollFaces(panel, 10);
    await page.emulateMedia({ media: 'print' });
    await expect(panel.locator('.lit td').first()).toHaveCSS('color', 'rgb(0, 0, 0)');
    await expect(panel.locator('.lit')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  });
});

test('a gunnery exchange keeps its damage until a ship is lost', async ({ page }) => {
  await page.goto('/rules/starship-weapons/');
  const panel = await widget(page, 'Gunnery exchange');
  const fire = panel.getByRole('button', { name: 'Fire', exact: true });
  await expect(output(panel, 'on-target')).toHaveText('66.7%');
  await rollFaces(panel, 8, 3, 1);
  await expect(output(panel, 'result')).toHaveText('Critical hit: 9 to the hull');
  await expect(output(panel, 'target-hull')).toHaveText('4');

  await panel.getByRole('button', { name: 'Return fire' }).click();
  await expect(panel).toContainText('No underside weapon can fire');
  await expect(fire).toBeDisabled();
  await panel.getByRole('group', { name: 'Fires from' }).getByRole('radio', { name: 'Fore' }).check();
  await expect(panel.locator('.working').first()).toContainText('− 1 under half hull − 2 damaged sensors');

  await panel.getByRole('button', { name: 'Return fire' }).click();
  await fire.click();
  await giveFaces(panel, 1, 6, 2);
  await expect(output(panel, 'result')).toHaveText('The Magpie is lost');
  await panel.getByRole('button', { name: 'Start again' }).click();
  await expect(output(panel, 'target-hull')).toHaveText('13');
});

test('the posts aboard show the example character’s chances', async ({ page }) => {
  await page.goto('/rules/starships/');
  await expect(output(await widget(page, 'Your place aboard'), 'starship-helmsman')).toHaveText('58.3%');
});
