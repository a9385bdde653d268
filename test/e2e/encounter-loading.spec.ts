import { choose, DOCTOR, news, openTracker, pickScene, roll, TOOL, WHOLE_FIGHTS } from '../support/fights.ts';
import { importFile, storedTexts, visit } from '../support/library.ts';
import { keyOf } from '../support/records.ts';
import { test } from '../support/releases.ts';
import { expect, press } from '../support/site.ts';
import { budgetOf, weigh } from '../support/weight.ts';

test.use({ viewport: { width: 360, height: 740 } });

for (const [name, play] of Object.entries(WHOLE_FIGHTS)) {
  test(`${name} is set up, reloaded and played to its end with no network`, async ({ page, host }) => {
    await page.goto(host.at('/'));
    await expect(page.locator('[data-offline]')).toContainText('works offline', { timeout: 60_000 });
    host.down = true;
    await importFile(await visit(page, host.at('/library/')), JSON.stringify(DOCTOR));
    await expect.poll(async () => Object.keys(await storedTexts(page))).toEqual([keyOf(DOCTOR)]);
    await play(await openTracker(page, host.at(TOOL)));
  });
}

/** Each sets a plain fight up and plays it as far as its first damage, which is then told in these words. */
const OPENINGS = {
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
      await pickScene(page, 'Road chase');
      await roll(page, 'Roll initiative', 6, 1);
      await choose(page, 'Drive');
      await choose(page, 'Crash or ram');
      await roll(page, 'Crash', 2, 2, 2, 2, 2, 2);
    },
  },
  'a ship duel': {
    told: 'has 9 hull left',
    async play(page) {
      await pickScene(page, 'Ship duel');
      await roll(page, 'Roll initiative', 6, 1);
      await roll(page, 'Fire', 1, 12, 1);
    },
  },
};

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  for (const [name, { play, told }] of Object.entries(OPENINGS)) {
    test(`${name}, reopened in progress, is within a tool’s budget`, async ({ page, context }) => {
      await play(await openTracker(page));
      await expect(news(page)).toContainText(told);
      const reopened = await context.newPage();
      const weight = weigh(reopened);
      await expect(news(await visit(reopened, TOOL))).toContainText(told);
      expect(await weight()).toBeLessThanOrEqual(budgetOf(TOOL).awake);
    });
  }
});
