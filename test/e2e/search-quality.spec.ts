import { QUERIES } from '../search/queries.ts';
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
