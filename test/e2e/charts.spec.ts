import { pageSizes } from '../support/pdf.ts';
import { expect, output, rollFaces, test, wakeAll, widget } from '../support/site.ts';

test.beforeEach(({ page }) => page.goto('/reference/charts/'));

for (const [title, option, faces, result, row] of [
  ['Hit location', 'Physical (+2)', [6], 'Head: +1 damage', 'Head'],
  ['Grenade scatter', undefined, [4, 2], '4 m left', 'Left'],
  ['Jam or overheat', 'Plasma', [5, 3], 'Overheat: out for 3 rounds', '5 or 6'],
  ['Critical hit', 'Aft (−2)', [1, 3, 4], '−1, read as 1: Engine, 3 days and 4,000 credits to repair', 'Engine'],
]) {
  test(`${title} rolls in place and lights its row`, async ({ page }) => {
    const chart = await widget(page, title);
    if (option) await chart.getByRole('combobox').selectOption({ label: option });
    await rollFaces(chart, ...faces);
    await expect(output(chart, 'result')).toHaveText(result);
    await expect(chart.locator('tr.lit')).toContainText(row);
  });
}

test('a critical that says to roll twice does so, and lights all three rows', async ({ page }) => {
  const chart = await widget(page, 'Critical hit');
  await chart.getByRole('combobox').selectOption('fore');
  await rollFaces(chart, 7, 1, 4);
  await expect(output(chart, 'result')).toHaveText('11: Roll twice. 5: Bridge. 8: Hull');
  await expect(chart.locator('tr.lit th')).toHaveText(['5', '8', '11']);
  await rollFaces(chart, 7, 7, 6);
  await expect(output(chart, 'result')).toHaveText(
    '11: Roll twice. 11: Roll twice, which now does nothing. 10: Communications',
  );
});

test('the chances follow the facing', async ({ page }) => {
  const chart = await widget(page, 'Critical hit');
  await chart.getByRole('combobox').selectOption('aft');
  await expect(chart.locator('tbody output').first()).toHaveText('25.0%');
});

for (const format of ['A4', 'Letter']) {
  test(`it prints on two landscape pages of ${format}`, async ({ page }) => {
    await wakeAll(page);
    const sizes = pageSizes(await page.pdf({ format, landscape: true }));
    expect(sizes.map(({ width, height }) => width > height)).toEqual([true, true]);
  });
}

test('it asks the printer for landscape by itself', async ({ page }) => {
  const sizes = pageSizes(await page.pdf({ preferCSSPageSize: true }));
  expect(sizes.map(({ width, height }) => width > height)).toEqual([true, true]);
});
