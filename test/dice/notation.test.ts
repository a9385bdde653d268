import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollLive } from '../../src/dice/live.ts';
import { readNotation, rollNotation, writeNotation } from '../../src/dice/notation.ts';
import { advance, replay } from '../../src/dice/scripted.ts';
import { withFaces } from '../support/dice.ts';

const ruleOf = (text) => (dice) => rollNotation(readNotation(text).value, dice);

test.each([
  ['1D6+2', [3], 5],
  ['1D12-2', [9], 7],
  ['2D6', [4, 3], 7],
  ['2D6-2', [4, 3], 5],
  ['2d6 − 2', [4, 3], 5],
  [' ２Ｄ６\u00a0–\u200b2 ', [4, 3], 5],
  ['2d6 + -2', [4, 3], 5],
  ['D12', [11], 11],
  ['d%', [77], 77],
  ['1D6+D12', [2, 10], 12],
  ['1,000 - d6', [6], 994],
])('%s on %j gives %i', (text, faces, total) => {
  expect(withFaces(ruleOf(text), ...faces)).toBe(total);
});

test.each([
  ['5000000D6', '1,000 dice'],
  ['600d6+600d6', '1,000 dice'],
  ['0d6', '1,000 dice'],
  ['1D0', '100 sides'],
  ['1D101', '100 sides'],
  ['1d6+99999999999999999999-99999999999999999998', '1,000,000'],
  [`1d6${'+1'.repeat(100)}`, '200 characters'],
  ['', 'no dice'],
  ['7', 'no dice'],
  ['2d6 2', 'not dice'],
  ['1d6+', 'not dice'],
  ['1.5d6', 'not dice'],
])('%s is refused', (text, reason) => {
  expect(readNotation(text).problem).toContain(reason);
});

test('any text gives a notation that reads back the same, or a reason', () => {
  const nearly = fc.string({ unit: fc.constantFrom(...'0112669dDd+-− ,.%x'), maxLength: 10 });
  fc.assert(
    fc.property(fc.oneof(nearly, fc.string({ unit: 'binary' })), (text) => {
      const reading = readNotation(text);
      if (reading.ok) expect(readNotation(writeNotation(reading.value))).toEqual(reading);
      else expect(reading.problem).toMatch(/\.$/);
    }),
    { numRuns: 3000 },
  );
});

test('scripted dice ask for what is missing and refuse what cannot be', () => {
  expect(advance(ruleOf('3d6'), [2])).toEqual({ wanted: { count: 2, sides: 6, label: '3D6' } });
  expect(() => replay(ruleOf('1d6'), [7])).toThrow('cannot show 7');
  expect(() => replay(ruleOf('1d6'), [1, 2])).toThrow('used 1 of the 2');
});

test('live dice show every face and no other', () => {
  const { throws } = rollLive(ruleOf('1000d12'));
  expect([...new Set(throws[0].faces)].sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});
