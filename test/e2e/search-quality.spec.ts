import { QUERIES } from '../search/queries.ts';
import { UNTUNED_QUERIES } from '../search/untuned-queries.ts';
import { openSearch, results } from '../support/search.ts';
import { expect, test } from '../support/site.ts';

for (const [kind, queries] of Object.entries(QUERIES)) {
  test(`the first result shows the answer: ${kind}`, async ({ page }) => {
    const field = await openSearch(page, '/rules/dice/');
    for (const [query, ...shown] of queries) {
      await field.fill(query);
      for (const pattern of shown) await expect.soft(results(page).first(), query).toContainText(pattern);
    }
  });
}

test('95% of queries that it was not tuned to are answered first too', async ({ page }) => {
  const field = await openSearch(page, '/rules/dice/');
  const missed = [];
  for (const [query, ...shown] of UNTUNED_QUERIES) {
    await field.fill(query);
    await expect(page.locator('.notice')).toContainText(/found|Nothing matches/);
    const [first = ''] = await results(page).allTextContents();
    if (!shown.every((pattern) => pattern.test(first))) missed.push(query);
  }
  console.log(
    `Untuned queries answered: ${UNTUNED_QUERIES.length - missed.length} of ${UNTUNED_QUERIES.length}`,
    missed,
  );
  expect(missed.length / UNTUNED_QUERIES.length).toBeLessThanOrEqual(0.05);
});
