import fixture from '../fixtures/v1/character.json' with { type: 'json' };
import { pageSizes } from '../support/pdf.ts';
import { expect, giveFaces, output, press, test, wakeAll, widget } from '../support/site.ts';

const stat = (scope, name) => scope.getByRole('textbox', { name, exact: true });
const saved = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('lazarus:record:character:'))
      .map((key) => JSON.parse(localStorage[key]).data),
  );

async function builder(page, query = '') {
  await page.goto(`/tools/character/${query}`);
  await wakeAll(page);
}

async function play(page, career, name) {
  await builder(page);
  await page.getByRole('radio', { name: career }).check();
  await press(page, `Play ${name}`);
  return page.getByRole('region', { name: 'Character sheet' });
}

test('the query starts a new draft and leaves saved work alone', async ({ page }) => {
  await play(page, 'Robber', 'Ines');
  await builder(page, '?ag=6&in=5&pe=5&st=5');
  await expect(output(page, 'hit-points')).toHaveText('10/5/-3');
  await expect(stat(page, 'Agility')).toHaveValue('6');
  await page.getByLabel('Character name').fill('Second');
  await page.reload();
  await expect(page.getByLabel('Character name')).toHaveValue('Second');
  expect((await saved(page)).map(({ name }) => name).sort()).toEqual(['Ines Varga', 'Second']);
});

for (const [query, text] of [
  ['?ag=lots', 'Agility in the link needs a whole number'],
  ['?ag=9&in=4&pe=4&st=4', 'stats run from 3 to 7'],
]) {
  test(`${query} is explained`, async ({ page }) => {
    await builder(page, query);
    await expect(page.getByRole('alert')).toContainText(text);
  });
}

test('a character is built while reading, led by the summary', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const next = (step) =>
    page
      .getByRole('complementary')
      .getByRole('link', { name: `Next ${step}` })
      .click();
  await page.goto('/rules/character-concept/');
  const who = await widget(page, 'Who you are');
  await who.getByLabel('Character name').fill('Wren');
  await who.getByLabel('Career').fill('Doctor');
  await next('stats');
  await press(await widget(page, 'Stats'), 'Raise Intelligence');
  await next('skills');
  await expect(page).toHaveURL(/#your-skills/);

  await page.goto('/rules/skill-list/#medicine');
  await press(page, 'Buy Medicine (Surgery)');
  await expect(page.getByRole('alert')).toContainText('needs Medicine (First Aid) first');
  await press(page, 'Buy Medicine (First Aid)');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(output(page, 'points-left')).toHaveText('AG 5 IN 3 PE 5 ST 5');
  await next('skills');
  await press(await widget(page, 'Skills'), 'Spend the rest for me');
  await next('kit');
  await press(await widget(page, 'Equipment'), 'Buy Knife');
  await next('sheet');
  await expect(await widget(page, 'Character sheet')).toContainText('Medicine (Surgery)');
  await page.getByText('Check, share or export').click();
  await expect(output(page, 'verdict')).toHaveText('Wren is legal and ready to play.');
});

test('totals do not depend on the order of edits', async ({ page }) => {
  await builder(page, '?ag=7&in=5&pe=4&st=5');
  for (const name of ['Buy Hide', 'Raise Hide', 'Buy Stealth', 'Raise Stealth', 'Buy Ride']) await press(page, name);
  await stat(page, 'Agility').fill('3');
  await expect(page.getByRole('alert')).toContainText('Agility skills are overspent by 4 points');
  await stat(page, 'Agility').fill('7');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(output(page, 'skill-points')).toHaveText('0');
  await expect(page.getByLabel('Hide level')).toHaveText('8');
});

test('an empty or fractional stat gets a message, and nothing bad is saved', async ({ page }) => {
  await play(page, 'Robber', 'Ines');
  for (const text of ['', '4.5']) {
    await stat(page, 'Strength').fill(text);
    await expect(page.getByRole('alert')).toContainText('whole number');
    await expect(output(page, 'hit-points')).toHaveText('8/4/-2');
    expect((await saved(page))[0].stats.st).toBe(4);
  }
});

test('the last edit survives a tab closed with the cursor in the field', async ({ page, context }) => {
  await builder(page);
  await page.getByText('More details').click();
  const typed = { 'Character name': 'Zoë', Age: '31', Gender: 'Woman', 'Player name': 'P', Notes: '<b>owes</b>' };
  for (const [label, text] of Object.entries(typed)) await stat(page, label).pressSequentially(text);
  await page.close();
  const again = await context.newPage();
  await builder(again);
  await again.getByText('More details').click();
  for (const [label, text] of Object.entries(typed)) await expect(stat(again, label)).toHaveValue(text);
  await expect(again.locator('.sheet')).toContainText('<b>owes</b>');
});

test('a slow start does not overwrite a finished character', async ({ page }) => {
  await play(page, 'Marine', 'Oduya');
  const before = await saved(page);
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route('**/CharacterBuilder*.js', (route) => released.then(() => route.continue()).catch(() => {}));
  await page.reload({ waitUntil: 'domcontentloaded' });
  await expect(page.getByLabel('Character name')).toHaveValue('');
  release();
  await expect(page.getByLabel('Character name')).toHaveValue('Oduya Bell');
  await page.reload();
  await expect(page.getByLabel('Character name')).toHaveValue('Oduya Bell');
  expect(await saved(page)).toEqual(before);
});

test('specialties and custom skills are named, and undo takes them back', async ({ page }) => {
  await builder(page);
  const skills = page.getByRole('region', { name: 'Skills', exact: true });
  await press(skills, 'Add a Drive specialty');
  await press(skills, 'Hovercraft');
  await press(skills, 'Add a custom skill');
  await skills.getByLabel('Name the custom skill').fill('Juggling');
  await press(skills, 'Buy');
  await expect(skills.getByLabel('Drive (Hovercraft) level')).toHaveText('5');
  await expect(skills.getByLabel('Juggling level')).toHaveText('5');
  await press(skills, 'Undo');
  await expect(skills.getByLabel('Juggling level')).toHaveCount(0);
  await expect(output(skills, 'skill-points')).toHaveText('4');
});

test('a name that is taken buys nothing, from this pool or another', async ({ page }) => {
  await builder(page);
  const skills = page.getByRole('region', { name: 'Skills', exact: true });
  const name = async (typed) => {
    await skills.getByLabel('Name the custom skill').fill(typed);
    await press(skills, 'Buy');
  };
  await press(skills, 'Add a custom skill');
  await name('Juggling');
  await press(skills, 'On to Intelligence');
  await press(skills, 'Add a custom skill');
  for (const [typed, reason] of [
    ['juggling', 'Juggling is already listed, under Agility.'],
    ['Swim', 'Swim is already listed, under Strength.'],
    ['Science (Geology)', 'Science is already listed, under Intelligence.'],
  ]) {
    await name(typed);
    await expect(skills.getByRole('alert')).toHaveText(reason);
  }
  expect((await saved(page))[0].skills).toEqual([{ skill: 'Juggling', stat: 'ag', points: 1 }]);
});

test('the game master’s unlock passes the limits, and locking again discards nothing', async ({ page }) => {
  await play(page, 'Robber', 'Ines');
  await page.getByText('For the game master').click();
  await page.getByLabel('Lift the limits').check();
  await press(page, 'Raise Stealth');
  await page.getByLabel('Lift the limits').uncheck();
  await expect(page.getByLabel('Stealth level')).toHaveText('9');
  await expect(page.getByRole('alert')).toContainText('game master’s unlock');
});

test('the shop counts licences, quantities, custom items and the budget', async ({ page }) => {
  await page.goto('/rules/kitting-out/');
  const shop = await widget(page, 'Equipment');
  await press(shop, 'Buy Laser rifle');
  await expect(output(shop, 'credits-spent')).toHaveText('3,200');
  await shop.getByText('Budget').click();
  await shop.getByLabel('has set a limit').check();
  await expect(shop.getByRole('alert')).toContainText('1,200 credits over budget');
  await shop.getByLabel('Licence').uncheck();
  await shop.getByText('Add your own item').click();
  await stat(shop, 'Item').fill('Pan');
  await stat(shop, 'Price (cr)').fill('20');
  await press(shop, 'Add item');
  await press(shop, 'Buy Pan');
  await expect(output(shop, 'credits-left')).toHaveText('360');
});

test('random characters are legal, and trying several keeps one', async ({ page }) => {
  await builder(page);
  for (let tries = 0; tries < 3; tries++) {
    await press(page, 'Random cop');
    await expect(output(page, 'verdict')).toContainText('is legal and ready');
  }
  expect(await saved(page)).toHaveLength(1);
  await expect(page.getByRole('region', { name: 'Quick start' })).toContainText(
    'your next pick here replaces this one',
  );
  await page.getByLabel('Character name').fill('Kept');
  await press(page, 'Random cop');
  await expect.poll(() => saved(page)).toHaveLength(2);
});

test('the sheet rolls with the wound penalty, and an attack uses ammunition', async ({ page }) => {
  const sheet = await play(page, 'Robber', 'Ines');
  await sheet.getByRole('radio', { name: '6: Flesh Wound' }).check();
  await sheet.getByLabel('Use real dice').check();
  await press(sheet, 'Stealth 50.0% 8');
  await giveFaces(sheet, 7);
  await expect(output(sheet, 'result')).toHaveText('Failure: rolled 7, needing 6 or less');
  await expect(sheet.locator('.working')).toHaveText('8 Stealth − 2 Flesh Wound = 6');
  await press(sheet, 'Close the result');

  await press(sheet, 'Attack: Slug pistol');
  await expect(sheet.locator('.sheet-attack .working')).toContainText('Flesh Wound');
  await press(sheet, 'Attack');
  await giveFaces(sheet, 11);
  await expect(sheet.getByLabel('Slug pistol, shots left')).toHaveText('11');
  await sheet.getByLabel('Target’s Strength', { exact: true }).fill('8');
  await press(sheet, 'Attack: Unarmed');
  await expect(sheet.locator('.sheet-attack .working')).toContainText('Brawling');
  await expect(sheet.getByLabel('Target’s Strength', { exact: true })).toHaveValue('8');
  await page.reload();
  await expect(sheet.getByLabel('Slug pistol, shots left')).toHaveText('11');
  await press(sheet, 'Reload Slug pistol');
  await expect(sheet.getByLabel('Slug pistol, shots left')).toHaveText('12');
});

test('a hit taken on the sheet can knock out, and then start a death clock that first aid stops', async ({ page }) => {
  const sheet = await play(page, 'Robber', 'Ines');
  await sheet.getByLabel('Use real dice').check();
  await sheet.getByText('Take a hit').click();
  await stat(sheet, 'Damage').fill('4');
  await expect(output(sheet, 'standing')).toHaveText('33.3%');
  await press(sheet, 'Take the hit');
  await giveFaces(sheet, 9, 1, 2, 3, 4);
  await expect(output(sheet, 'condition')).toHaveText('Badly Wounded, unconscious: wakes in 10 rounds');
  await press(sheet, 'Take the hit');
  await press(sheet, 'End the round');
  await expect(output(sheet, 'condition')).toHaveText('Potentially Fatal: dies in 3 rounds');
  await press(sheet, 'First aid worked');
  await expect(output(sheet, 'condition')).toHaveText('Potentially Fatal, stabilised');
  await expect(sheet).not.toContainText('dies in');
});

test('one character’s roll, hit and attack do not stay on the next one’s sheet', async ({ page }) => {
  const sheet = await play(page, 'Cop', 'Dara');
  await sheet.getByRole('button', { name: /^Brawling/ }).click();
  await press(sheet, 'Attack: Slug pistol');
  await sheet.getByText('Take a hit').click();
  await press(sheet, 'Take the hit');
  await expect(output(sheet, 'result')).toHaveCount(2);
  await expect(sheet.locator('.sheet-attack')).toBeVisible();
  await press(page, 'Start another character');
  await expect(output(sheet, 'result')).toHaveCount(0);
  await expect(sheet.locator('.sheet-attack')).toHaveCount(0);
});

test('a campaign’s notes print across the page, and a personality keeps its lines', async ({ page }) => {
  const sheet = await play(page, 'Cop', 'Dara');
  await stat(page.getByRole('region', { name: 'Who you are' }), 'Personality').fill('Calm\nStubborn');
  await page.getByText('More details').click();
  await stat(page, 'Notes').fill(
    'We met the harbour master, who wants his cargo back by the end of the week.\n'.repeat(30),
  );
  await expect(sheet).toContainText('harbour master');
  expect(await sheet.locator('.personality dd').innerText()).toBe('Calm\nStubborn');
  expect(pageSizes(await page.pdf({ format: 'A4' }))).toHaveLength(2);
});

test('a share link opens a sheet with no controls, which prints on one page', async ({ page }) => {
  await play(page, 'Pirate', 'Tomas');
  await press(page, 'Share link');
  await page.goto(await page.getByRole('region', { name: 'Check and keep' }).getByRole('textbox').inputValue());
  await expect(page.locator('.sheet')).toContainText('Plasma pistol (unlicensed)');
  await expect(page.locator('.sheet').locator('button, input')).toHaveCount(0);
  expect(pageSizes(await page.pdf({ format: 'Letter' }))).toHaveLength(1);
});

test('a share link still opens when its equals sign has been escaped on the way', async ({ page }) => {
  await play(page, 'Cop', 'Dara');
  await press(page, 'Share link');
  const link = await page.getByRole('region', { name: 'Check and keep' }).getByRole('textbox').inputValue();
  await page.goto(link.replace('=', '%3D'));
  await expect(page.getByRole('region', { name: 'Shared with you' })).toContainText('Dara Okonkwo came in a link');
});

for (const [address, sharing] of [
  ['/tools/character/', 'QR code'],
  ['/rules/kitting-out/', 'Check, share or export your character'],
]) {
  test(`the last step from ${address} shows how to print and how to share`, async ({ page }) => {
    await play(page, 'Pirate', 'Tomas');
    await page.goto(address);
    await page.getByRole('link', { name: 'Next sheet' }).click();
    await expect(page.getByRole('button', { name: 'Print this sheet' })).toBeInViewport();
    await expect(page.getByText(sharing)).toBeInViewport();
  });
}

test('a QR code comes into view whole', async ({ page }) => {
  await play(page, 'Pirate', 'Tomas');
  await page.getByRole('button', { name: 'QR code' }).evaluate((button) => button.scrollIntoView({ block: 'end' }));
  await press(page, 'QR code');
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeInViewport({ ratio: 0.99 });
});

test('a house rule changes a character only when it is rebuilt', async ({ page }) => {
  await play(page, 'Robber', 'Ines');
  await page.evaluate(() => localStorage.setItem('lazarus:house-rules', 'dearStartingSkills'));
  await builder(page);
  await expect(page.getByLabel('Melee level')).toHaveText('8');
  await page.getByRole('button', { name: 'Rebuild under the current rules' }).first().click();
  await expect(page.getByLabel('Melee level')).toHaveText('7');
  await expect(output(page, 'verdict')).toContainText('not finished');
});

test('an unlisted skill in an import becomes a custom skill', async ({ page }) => {
  await builder(page);
  const file = { ...fixture, data: { ...fixture.data, skills: [{ skill: 'Juggling', stat: 'ag', points: 3 }] } };
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'z.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(file)) });
  await expect(page.getByLabel('Juggling level')).toHaveText('6');
});

for (const format of ['A4', 'Letter']) {
  test(`the sheet prints alone on one ${format} page, filled or blank, black on white in the dark theme`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    const sheet = await play(page, 'Executive', 'Lucan');
    expect(pageSizes(await page.pdf({ format }))).toHaveLength(1);
    await page.evaluate(() => Object.assign(window, { print: () => {} }));
    await press(sheet, 'Print a blank one');
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('.sheet')).toContainText('Pilot (Interface)');
    await expect(page.locator('.sheet')).toHaveCSS('color', 'rgb(0, 0, 0)');
    await expect(page.locator('.sheet')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await expect(page.locator('h1')).toBeHidden();
    expect(pageSizes(await page.pdf({ format }))).toHaveLength(1);
  });
}

test('rule pages take the reader’s numbers without shifting, and the switch returns to the example', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const panels = [
    ['/rules/hit-points/', 'Hit-point track', 'hit-points', '14/7/-4'],
    ['/rules/skill-list/', 'Jump and throw', 'throw', '42'],
    ['/rules/skill-rolls/', 'Skill roll', 'target', '9'],
    ['/rules/opposed-rolls/', 'Opposed roll', 'win', '97.1%'],
    ['/rules/skill-rolls/', 'Chance at each difficulty', 'chance-average', '75.0%'],
  ];
  const heights = [];
  for (const [address, title] of panels) {
    await page.goto(address);
    heights.push((await (await widget(page, title)).boundingBox()).height);
  }
  await play(page, 'Marine', 'Oduya');
  for (const [at, [address, title, name, text]] of panels.entries()) {
    await page.goto(address);
    const panel = await widget(page, title);
    await expect(output(panel, name)).toHaveText(text);
    expect((await panel.boundingBox()).height, title).toBeCloseTo(heights[at], 0);
  }
  await page.getByLabel('Use mine').uncheck();
  await expect(output(page, 'chance-average')).toHaveText('66.7%');
  await expect(output(await widget(page, 'Skill roll'), 'target')).toHaveText('7');
});

test('a custom item is not added while its price is refused', async ({ page }) => {
  await page.goto('/tools/character/');
  const shop = await widget(page, 'Equipment');
  await shop.getByText('Add your own item').click();
  await shop.getByLabel('Item', { exact: true }).fill('Hat');
  const price = shop.getByLabel('Price (cr)');
  await price.fill('12.50');
  await press(shop, 'Add item');
  await expect(price).toBeFocused();
  await price.fill('13 credits');
  await press(shop, 'Add item');
  await expect(shop.getByLabel('Hat, quantity')).toHaveText('1');
  await expect(output(shop, 'credits-spent')).toHaveText('13');
});
