import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { distributionOf } from '../../src/dice/distribution.ts';
import { rollNotation } from '../../src/dice/notation.ts';
import { certain, chain, chanceOf, follow, meanOf, merge, odds } from '../../src/dice/odds.ts';
import { dieByDie } from '../support/dice.ts';

const group = fc.record({
  sign: fc.constantFrom(1, -1),
  count: fc.integer({ min: 1, max: 2 }),
  sides: fc.integer({ min: 1, max: 12 }),
});
const notation = fc.record({
  groups: fc.array(group, { minLength: 1, maxLength: 2 }),
  modifier: fc.integer({ min: -9, max: 9 }),
});

test('sums and distributions match every set of faces', () => {
  fc.assert(
    fc.property(notation, (written) => {
      const rule = (dice) => rollNotation(written, dice);
      const brute = merge(odds(dieByDie(rule)));
      const summed = odds(rule);
      const { min, max, mean, chances } = distributionOf(written);
      expect([min, max]).toEqual([Math.min(...brute.map((o) => o.value)), Math.max(...brute.map((o) => o.value))]);
      expect(mean).toBeCloseTo(
        meanOf(brute, (value) => value),
        9,
      );
      for (const { value, chance } of brute) {
        expect(chances[value - min]).toBeCloseTo(chance, 12);
        expect(chanceOf(summed, (total) => total === value)).toBeCloseTo(chance, 12);
      }
    }),
    { numRuns: 60 },
  );
});

test('8D6 has 41 branches', () => {
  expect(odds((dice) => dice.sum(8, 6, 'Crash'))).toHaveLength(41);
});

test.each([
  [200, 6],
  [1000, 100],
  [1000, 2],
  [1000, 1],
])('%iD%i totals 1 and has the textbook variance', (count, sides) => {
  const outcomes = odds((dice) => dice.sum(count, sides, 'Many'));
  const mean = (count * (sides + 1)) / 2;
  expect(chanceOf(outcomes, () => true)).toBeCloseTo(1, 9);
  expect(meanOf(outcomes, (total) => (total - mean) ** 2)).toBeCloseTo((count * (sides ** 2 - 1)) / 12, 3);
});

test('a rerolled die shares its chance among the faces kept', () => {
  expect(odds((dice) => dice.roll(6, 'Low', (face) => face <= 2))).toEqual([
    { value: 1, chance: 0.5 },
    { value: 2, chance: 0.5 },
  ]);
});

test('later dice may depend on earlier ones, in one rule or step by step', () => {
  const whole = odds((dice) => dice.sum(dice.roll(6, 'Dice'), 6, 'Burn'));
  const stepped = follow(
    odds((dice) => dice.roll(6, 'Dice')),
    (count, dice) => dice.sum(count, 6, 'Burn'),
  );
  expect(meanOf(whole, (total) => total)).toBeCloseTo(12.25);
  expect(meanOf(stepped, (total) => total)).toBeCloseTo(12.25);
  expect(stepped).toHaveLength(36);
});

test('chaining known odds agrees with rolling the step', () => {
  const first = odds((dice) => dice.roll(4, 'First'));
  const step = (value, dice) => value + dice.sum(value, 6, 'Second');
  const chained = merge(chain(first, (value) => odds((dice) => step(value, dice))));
  const rolled = merge(odds((dice) => step(dice.roll(4, 'First'), dice)));
  expect(chained).toEqual(rolled.map(({ value, chance }) => ({ value, chance: expect.closeTo(chance, 12) })));
  expect(chain(first, certain)).toEqual(first);
});
