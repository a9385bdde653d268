import { expect, test } from 'vitest';
import { compareCells } from '../../src/ui/long-table/compare-cells.ts';

test.each([
  [['−8', '−2', '0', '+3', '+10']],
  [['75', '700 cr', '1,600', '1.5 million', '2,400,000']],
  [['1D6−2', '1D6', '1D6+4', '1D6+10', '2D6+8']],
  [['8.3%', '41.7%', '100.0%']],
  [['1–2', '1–10', '5 to 15', 'up to 20']],
  [['+2', '+5', '½ ST']],
  [['15', '40', 'Personal', 'ST', '–']],
])('%j is in order', (cells) => {
  expect(cells.toReversed().sort((a, b) => compareCells(a, b, 1))).toEqual(cells);
});

test('downward, figures still come first and blanks last', () => {
  expect(['', '6', 'ST', '25'].sort((a, b) => compareCells(a, b, -1))).toEqual(['25', '6', 'ST', '']);
});
