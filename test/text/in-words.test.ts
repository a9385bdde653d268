import { expect, test } from 'vitest';
import { inMillions, spelt } from '../../src/text/in-words.ts';

test.each([
  [5, undefined, 'five'],
  [1, 'day', 'one day'],
  [10, 'week', 'ten weeks'],
  [27, 'month', '27 months'],
  [4.3, 'light year', '4.3 light years'],
])('%d %s is spelt as prose has it', (value, unit, words) => expect(spelt(value, unit)).toBe(words));

test('millions keep two decimals at most', () =>
  expect([12_000_000, 4_828_032].map(inMillions)).toEqual(['12 million', '4.83 million']));
