import { readFileSync } from 'node:fs';
import { expect, giveFaces, output, rollFaces, test, unfold, widget } from '../support/site.ts';

const field = (scope, name) => scope.getByRole('textbox', { name });

async function resolver(page, query = '') {
  await page.goto(`/tools/attack/${query}`);
  return widget(page, 'Attack resolver');
}

async function expectOdds(scope, odds) {
  for (const [name, chance] of Object.entries(odds)) await expect(output(scope, name)).toHaveText(chance);
}

/** Makes a saved character the active one: Agility 3, Strength 7, a knife, and no skills bought. */
async function beReader(page) {
  const record = JSON.parse(readFileSync(new URL('../fixtures/v1/character.json', import.meta.url), 'utf8'));
  Object.assign(record.data, {
    name: 'Wren',
    stats: { ag: 3, in: 6, pe: 5, st: 7 },
    skills: [],
    equipment: [{ item: 'knife', quantity: 1 }],
    health: { damage: 0, stun: 0 },
    houseRules: {},
  });
  await page.addInitScript((saved) => {
    localStorage.setItem(`lazarus:record:character:${saved.id}`, JSON.stringify(saved));
    localStorage.setItem('lazarus:active:character', saved.id);
  }, record);
}

test('the published query gives its five figures, whoever the reader’s character is', async ({ page }) => {
  await beReader(page);
  const tool = await resolver(page, '?weapon=slug-pistol&skill=7&distance=20&target-st=5');
  await expectOdds(tool, {
    hit: '58.3%',
    flesh: '11.3%',
    'badly-wounded': '45.4%',
    'potentially-fatal': '1.6%',
    dead: '0.0%',
  });
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a query’s weapon and target are used', async ({ page }) => {
  const tool = await resolver(page, '?weapon=Plasma+Rifle&skill=12&distance=100%20m&target-st=3');
  await expectOdds(tool, { hit: '100.0%', flesh: '0.0%', dead: '47.2%' });
});

for (const [query, words] of [
  ['weapon=<b>spoon</b>', '“weapon=<b>spoon</b>” was not used'],
  ['skill=lots', 'Skill level needs a whole number'],
  ['target-st=0', 'from 1 to 20'],
  ['distance=-5', 'Distance needs a number'],
  ['weapon=slug-pistol&distance=121', 'reaches 120 m'],
]) {
  test(`?${query} is explained`, async ({ page }) => {
    await resolver(page, `?${query}`);
    await expect(page.getByRole('alert')).toContainText(words);
  });
}

test('a roll goes from the hit to consciousness, and its wound can be kept', async ({ page }) => {
  const tool = await resolver(page, '?weapon=slug-pistol&skill=12&distance=20');
  await rollFaces(tool, 12, 1, 6, 4, 9, 1, 2, 3, 4);
  await expect(output(tool, 'result')).toHaveText(
    'Hit to the head: 8 damage. Badly Wounded, unconscious: wakes in 10 rounds. Jam: out of action for 1 round.',
  );
  await expect(tool.locator('dt a')).toHaveText(['To hit', 'Malfunction', 'Location', 'Damage', 'Wound', 'Conscious']);
  await tool.getByRole('button', { name: 'Keep this wound' }).click();
  await expect(tool.locator('.working')).toContainText('+ 4 sitting duck');
  await expectOdds(tool, { 'badly-wounded': '0.0%' });
});

test('the range bands set the distance by touch and by key', async ({ page }) => {
  const tool = await resolver(page);
  const bands = tool.getByRole('slider', { name: 'Range' });
  const { width } = await bands.boundingBox();
  await bands.click({ position: { x: width - 5, y: 30 } });
  await expect(field(tool, 'Distance')).toHaveValue('120');
  await bands.press('ArrowLeft');
  await expect(tool.locator('.working')).toHaveText('To hit: 7 Small Arms − 7 extreme range = 0');
});

test('what is set in the folds shows in the working', async ({ page }) => {
  await page.goto('/rules/ranged-combat/');
  const shot = await widget(page, 'Ranged attack');
  await shot.getByLabel('Weapon').selectOption('laser-rifle');
  await field(shot, 'Distance').fill('100');
  await field(shot, 'Target’s dodge').fill('3');
  for (const title of ['Attacker', 'Target', 'Conditions']) await unfold(shot, title);
  await field(shot, 'Attacks').fill('2');
  await field(shot, 'Rounds of aiming').fill('4');
  await shot.getByLabel('Scope').selectOption('rifle-scope');
  await shot.getByLabel('Called shot').selectOption('head');
  await shot.getByLabel('Cover').selectOption('25');
  await shot.getByLabel('Size').selectOption('50');
  await shot.getByLabel('Smoke or fog').check();
  await shot.getByLabel('Helmet').check();
  await expect(shot.locator('.working')).toHaveText(
    'To hit: 7 Small Arms − 2 for 2 actions − 1 long range + 1 scope + 4 aim − 2 cover − 3 bad visibility + 10 size − 6 head shot − 2 dodge, halved = 6',
  );
  await rollFaces(shot, 6, 3, 2, 3);
  await expect(shot.locator('dd .working')).toHaveText('3 rolled + 5 DV + 1 head − 2 smoke − 3 armour = 4');
});

test('ready-made fighters bring their weapons, skills and pools', async ({ page }) => {
  await page.goto('/rules/close-combat/');
  const blow = await widget(page, 'Close attack');
  await unfold(blow, 'Fighters');
  await blow.getByLabel('Who attacks').selectOption('Oduya Bell');
  await blow.getByLabel('Who is attacked').selectOption('Tomas Quill');
  await blow.getByRole('radio', { name: 'Parry' }).check();
  await field(blow, 'Target’s parry').fill('7');
  await expect(blow.getByRole('alert')).toContainText('from 0 to 6');
  await field(blow, 'Target’s parry').fill('6');
  await expect(blow.getByLabel('Weapon')).toHaveValue('knife');
  await expect(blow.locator('.working')).toHaveText('To hit: 8 Melee − 6 parry = 2');
});

test('the pages speak in the reader’s numbers', async ({ page }) => {
  await beReader(page);
  await page.goto('/rules/combat-round/');
  await expect(output(await widget(page, 'In a round'), 'run')).toHaveText('6');
  await page.goto('/rules/close-combat/');
  await expect(output(await widget(page, 'Points to defend with'), 'dodge-club')).toHaveText('2');
  await expect((await widget(page, 'Close attack')).locator('.working')).toHaveText('To hit: 3 Melee = 3');
  await page.goto('/rules/weapons/');
  await expect((await widget(page, 'With each weapon')).locator('.lit')).toHaveText([/Knife 3 1D6\+4/]);
});

test('a location roll lights its row and its side of the body', async ({ page }) => {
  await page.goto('/rules/ranged-combat/');
  const table = await widget(page, 'Hit location');
  await rollFaces(table, 2, 5);
  await expect(output(table, 'result')).toHaveText('Right leg: −1 damage');
  await expect(table.locator('.lit')).toHaveId('location-leg');
  await expect(table.getByRole('img', { name: 'struck on the right leg' })).toBeVisible();
});

test('a punch on a 6 gets a row, and the ruling that chose it', async ({ page }) => {
  await page.goto('/rules/ranged-combat/');
  const table = await widget(page, 'Hit location');
  await table.getByRole('radio', { name: 'Physical' }).check();
  await rollFaces(table, 6);
  await expect(table.locator('.lit')).toHaveText(/Head.*50\.0%/);
  await expect(table.getByRole('link', { name: 'our ruling' })).toHaveAttribute('href', /#ruling-high-blows$/);
});

test('the table follows the house rule on high blows', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('lazarus:house-rules', 'rerollHighBlows'));
  await page.goto('/rules/ranged-combat/');
  const table = await widget(page, 'Hit location');
  await table.getByRole('radio', { name: 'Physical' }).check();
  await rollFaces(table, 6, 1);
  await expect(table.locator('.lit')).toHaveText(/Torso.*75\.0%/);
});

test('two initiative totals of 8 are rerolled, and each gets a turn', async ({ page }) => {
  await page.goto('/rules/combat-round/');
  const initiative = await widget(page, 'Initiative');
  await unfold(initiative, 'Change');
  await initiative.getByRole('button', { name: 'Remove fighter 3' }).click();
  await field(initiative, 'Fighter 3').fill('Pirate');
  await rollFaces(initiative, 5, 2, 3);
  await expect(initiative.locator('.face-prompt')).toContainText('Tomas, tie');
  await giveFaces(initiative, 1, 6);
  await expect(output(initiative, 'result')).toHaveText('Ines, then Pirate, then Tomas');
});

test('a grenade that falls short catches the thrower', async ({ page }) => {
  await page.goto('/rules/grenades/');
  const grenade = await widget(page, 'Grenade scatter');
  await expectOdds(grenade, { 'on-target': '50.0%', 'thrower-caught': '4.2%' });
  await rollFaces(grenade, 7, 4, 1);
  await expect(output(grenade, 'result')).toHaveText('Lands 4 m short, and catches the target and thrower');
});

test('the comparison ranks weapons, and marks those out of range', async ({ page }) => {
  await page.goto('/rules/weapons/');
  const comparison = await widget(page, 'Weapon comparison');
  await field(comparison, 'Distance').fill('100');
  await expect(comparison.locator('tbody th').first()).toHaveText('Plasma rifle');
  await expect(comparison.locator('tbody tr').last()).toHaveText(/Grenade –/);
});

for (const address of ['/tools/attack/', '/rules/ranged-combat/', '/rules/close-combat/']) {
  test(`on a phone, ${address} has its odds, choices and Attack button on one screen`, async ({ page }) => {
    await page.goto(address);
    const panel = page.locator('.widget').filter({ has: page.locator('.attack') });
    await panel.evaluate((box) => box.scrollIntoView());
    for (const part of [output(panel, 'hit'), panel.getByRole('button', { name: 'Attack', exact: true })]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
}
