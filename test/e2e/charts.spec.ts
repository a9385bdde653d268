import { pageSizes } from '../support/pdf.ts';
import { expect, output, rollFaces, test, wakeAll, widget } from '../support/site.ts';

test.beforeEach(({ page }) => page.goto('/reference/charts/'));

for (const [title, option, faces, result, row] of [
  ['Hit location', 'Physical (+2)', [6], 'Head: +1 damage', 'Head'],
  ['Grenade scatter', undefined, [4, 2], '4 m left', 'Left'],
  ['Jam or overheat', 'Plasma', [5, 3], 'Overheat: out for 3 rounds', '5 or 6'],
  ['Critical hit', 'Aft (−2)', [1], '−1, read as 1: Engine', 'Engine'],
]) {
  test(`${title} rolls in place and lights its row`, async ({ page }) => {
    const chart = await widget(page, title);
    if (option) await chart.getByRole('combobox').selectOption({ label: option });
    await rollFaces(chart, ...faces);
    await expect(output(chart, 'result')).toHaveText(result);
    await expect(chart.locator('tr.lit')).toContainText(row);
  });
}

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
