import { expect, test } from 'vitest';
import { chanceOf, meanOf, odds } from '../../src/dice/odds.ts';
import { writeWorking } from '../../src/dice/working.ts';
import { rollActions, successOdds } from '../../src/rules/core/actions.ts';
import { DIFFICULTIES, difficultyOf, difficultyTerm, easedBy } from '../../src/rules/core/difficulty.ts';
import { opposedRoll, winChance } from '../../src/rules/core/opposed-roll.ts';
import { levelTerm, skillRoll, successChance } from '../../src/rules/core/skill-roll.ts';
import { percent } from '../../src/text/format.ts';
import { withFaces } from '../support/dice.ts';

const side = (name, level) => ({ name, terms: [levelTerm(level)] });

test('Electronics 7 passes on 1 to 7', () => {
  const passing = odds((dice) => skillRoll([levelTerm(7)], dice)).filter(({ value }) => value.success);
  expect(passing.map(({ value }) => value.face)).toEqual([1, 2, 3, 4, 5, 6, 7]);
});

test('a stat rolls like a skill, with its working', () => {
  const roll = withFaces((dice) => skillRoll([levelTerm(6, 'Strength'), difficultyTerm(-2)], dice), 3);
  expect(roll).toMatchObject({ target: 4, success: true, margin: 1 });
  expect(writeWorking(roll.terms)).toBe('6 Strength − 2 Hard = 4');
});

test('each modifier has its band', () => {
  expect([12, 7, 6, 4, 3, 1, 0, -1, -2, -3, -5, -6, -20].map((modifier) => difficultyOf(modifier).id).join(' ')).toBe(
    'simple simple easy easy quite-easy quite-easy average hard hard difficult difficult impossible impossible',
  );
  expect([easedBy(-3, 1), easedBy(-1, 2), easedBy(9, 1), easedBy(-1, 0)]).toEqual([-2, 2, 9, -1]);
});

test.each([
  [3, '83.3 100.0 58.3 75.0 33.3 50.0 25.0 25.0 16.7 8.3 0.0 0.0 0.0 0.0'],
  [4, '91.7 100.0 66.7 83.3 41.7 58.3 33.3 33.3 25.0 16.7 8.3 0.0 0.0 0.0'],
  [5, '100.0 100.0 75.0 91.7 50.0 66.7 41.7 41.7 33.3 25.0 16.7 0.0 0.0 0.0'],
  [6, '100.0 100.0 83.3 100.0 58.3 75.0 50.0 50.0 41.7 33.3 25.0 8.3 0.0 0.0'],
  [7, '100.0 100.0 91.7 100.0 66.7 83.3 58.3 58.3 50.0 41.7 33.3 16.7 8.3 0.0'],
  [8, '100.0 100.0 100.0 100.0 75.0 91.7 66.7 66.7 58.3 50.0 41.7 25.0 16.7 0.0'],
  [9, '100.0 100.0 100.0 100.0 83.3 100.0 75.0 75.0 66.7 58.3 50.0 33.3 25.0 8.3'],
])('level %i at both ends of each difficulty', (level, row) => {
  const chances = DIFFICULTIES.flatMap(({ from, to }) => [from, to]).map((modifier) => successChance(level + modifier));
  expect(chances.map(percent).join(' ').replaceAll('%', '')).toBe(row);
});

test('Fire 8 gives two shots at 6, or three at 4', () => {
  const targets = (shots, ...faces) =>
    withFaces((dice) => rollActions([levelTerm(8)], shots, dice), ...faces).map(({ target }) => target);
  expect(targets(2, 1, 1)).toEqual([6, 6]);
  expect(targets(3, 1, 1, 1)).toEqual([4, 4, 4]);
});

test.each([
  [3, '0.25 0.17 0.00 0.00 0.00'],
  [4, '0.33 0.33 0.00 0.00 0.00'],
  [5, '0.42 0.50 0.25 0.00 0.00'],
  [6, '0.50 0.67 0.50 0.00 0.00'],
  [7, '0.58 0.83 0.75 0.33 0.00'],
  [8, '0.67 1.00 1.00 0.67 0.00'],
  [10, '0.83 1.33 1.50 1.33 0.83'],
  [12, '1.00 1.67 2.00 2.00 1.67'],
  [15, '1.00 2.00 2.75 3.00 2.92'],
])('expected successes at target %i, for one to five actions', (level, row) => {
  const means = [1, 2, 3, 4, 5].map((actions) => meanOf(successOdds([levelTerm(level)], actions), (n) => n));
  expect(means.map((mean) => mean.toFixed(2)).join(' ')).toBe(row);
});

test('stepped odds for three actions match the whole roll', () => {
  const whole = odds((dice) => rollActions([levelTerm(9)], 3, dice).filter(({ success }) => success).length);
  const stepped = successOdds([levelTerm(9)], 3);
  expect(stepped.map(({ value }) => value)).toEqual([0, 1, 2, 3]);
  for (const { value, chance } of stepped)
    expect(chance).toBeCloseTo(
      chanceOf(whole, (n) => n === value),
      12,
    );
});

test('Bargain 5 with a 4 loses to Bargain 6 with a 5, and a tie is rolled again', () => {
  const haggle = (dice) => opposedRoll(side('Buyer', 5), side('Seller', 6), dice);
  expect(withFaces(haggle, 4, 5)).toMatchObject({ winner: { name: 'Seller' }, margin: 2, ties: 0 });
  expect(withFaces(haggle, 4, 3, 6, 1)).toMatchObject({ winner: { name: 'Buyer' }, margin: 4, ties: 1 });
});

test('the chance of winning by level lead', () => {
  const chances = [0, 1, 2, 3, 4, 5].map((lead) => winChance(side('A', 4 + lead), side('B', 4)));
  expect(chances).toEqual([1 / 2, 21 / 31, 26 / 32, 30 / 33, 33 / 34, 1].map((chance) => expect.closeTo(chance, 12)));
});
