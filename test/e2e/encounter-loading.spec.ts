import { visit } from '../support/library.ts';
import { test } from '../support/releases.ts';
import { expect, giveFaces, press } from '../support/site.ts';
import { budgetOf, weigh } from '../support/weight.ts';

const TOOL = '/tools/encounter/';

test.use({ viewport: { width: 360, height: 740 } });

const choose = (page, name) => page.getByRole('radio', { name }).check();

async function roll(page, button, ...faces) {
  await page.getByLabel('Use real dice').check();
  await press(page, button);
  await giveFaces(page, ...faces);
}

/** Each sets a fight up and plays it as far as its first damage, which is then told in these words. */
const FIGHTS = {
  'a bar fight': {
    told: 'Hit to the torso',
    async play(page) {
      await page.getByLabel('Armed with').selectOption('Club');
      await press(page, 'Add to opponents');
      await roll(page, 'Roll initiative', 6, 2, 1);
      await roll(page, 'Attack', 1, 2, 1);
    },
  },
  'a crash': {
    told: 'Wheeler takes 1 damage',
    async play(page) {
      await page.getByRole('button', { name: 'Road chase' }).click();
      await roll(page, 'Roll initiative', 6, 1);
      await choose(page, 'Drive');
      await choose(page, 'Crash or ram');
      await roll(page, 'Crash', 2, 2, 2, 2, 2, 2);
    },
  },
  'a ship duel': {
    told: 'has 9 hull left',
    async play(page) {
      await page.getByRole('button', { name: 'Ship duel' }).click();
      await roll(page, 'Roll initiative', 6, 1);
      await roll(page, 'Fire', 1, 12, 1);
    },
  },
};

const expectNews = (page, told) => expect(page.locator('.enc-news')).toContainText(told);

for (const [name, { play, told }] of Object.entries(FIGHTS)) {
  test(`${name} is set up, played and reopened with no network`, async ({ page, host }) => {
    await page.goto(host.at('/'));
    await expect(page.locator('[data-offline]')).toContainText('works offline', { timeout: 60_000 });
    host.down = true;
    await play(await visit(page, host.at(TOOL)));
    await expectNews(page, told);
    await expectNews(await visit(page, host.at(TOOL)), told);
  });

  test.describe(() => {
    test.use({ serviceWorkers: 'block' });

    test(`${name}, reopened in progress, is within a tool’s budget`, async ({ page, context }) => {
      await play(await visit(page, TOOL));
      await expectNews(page, told);
      const reopened = await context.newPage();
      const weight = weigh(reopened);
      await expectNews(await visit(reopened, TOOL), told);
      expect(await weight()).toBeLessThanOrEqual(budgetOf(TOOL).awake);
    });
  });
}
