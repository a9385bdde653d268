import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceOf, odds } from '../../../src/dice/odds.ts';
import { totalOf } from '../../../src/dice/working.ts';
import { layersOf, strike } from '../../../src/other-games/rogue-matter/rules/armour.ts';
import { FATES, isPermanent, rollSurvival, staysUp } from '../../../src/other-games/rogue-matter/rules/crew.ts';
import { buildGun, bulletDamage } from '../../../src/other-games/rogue-matter/rules/guns.ts';
import { chanceTerms, fireBurst, hitsOf } from '../../../src/other-games/rogue-matter/rules/shooting.ts';
import { withFaces } from '../../support/dice.ts';

const plate = { points: 3, struck: 0 };

test('twelve 5-point hits strip 3 points of armour', () => {
  expect(strike(plate, 12, 5)).toMatchObject({ through: [2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4], total: 40 });
  expect([1, 2, 5, 6, 11, 12].map((hits) => layersOf(strike(plate, hits, 5).armour).left)).toEqual([3, 2, 2, 1, 1, 0]);
});

test('two bursts wear armour as one long one does', () => {
  fc.assert(
    fc.property(fc.nat(12), fc.nat(40), fc.nat(40), fc.nat(9), (points, some, more, damage) => {
      const first = strike({ points, struck: 0 }, some, damage);
      const second = strike(first.armour, more, damage);
      expect([...first.through, ...second.through]).toEqual(strike({ points, struck: 0 }, some + more, damage).through);
    }),
  );
});

test('difficulties of 70, 10 and 0 land 3, 9 and 10 rounds, and the share stays in range', () => {
  expect([0, -60, -70, -200, 200].map((harder) => hitsOf(10, { harder, gunner: false }))).toEqual([3, 9, 10, 10, 0]);
  expect([0, -60, 200].map((harder) => totalOf(chanceTerms({ harder, gunner: true })))).toEqual([45, 100, 0]);
});

test('a gunner’s MG-8 gets through, and a driver’s MG-4 does not', () => {
  const heavy = fireBurst(buildGun('mg-8'), { harder: 0, gunner: true }, plate);
  expect(heavy).toMatchObject({ hits: 4, through: [3, 3, 4, 4], total: 14 });
  expect(layersOf(heavy.armour)).toEqual({ left: 2, wear: 14, stands: 20 });
  const light = fireBurst(buildGun('mg-4'), { harder: 0, gunner: false }, plate);
  expect(light).toMatchObject({ hits: 3, total: 0 });
  expect(layersOf(light.armour)).toEqual({ left: 3, wear: 9, stands: 10 });
});

test.each([
  ['mg-5', ['MG-5+H+R', 5, 15, 43]],
  ['vmg-5', ['VMG-5+M', 5, 40, 84]],
])('%s takes only the options that fit it', (id, figures) => {
  const gun = buildGun(id, ['H', 'R', 'M']);
  expect([gun.name, bulletDamage(gun), gun.rate, gun.kg]).toEqual(figures);
});

test.each([
  [4, 0.6],
  [10, 0],
])('%i damage leaves a chance of %d to stay up', (damage, chance) => {
  expect(
    chanceOf(
      odds((dice) => staysUp(damage, dice)),
      Boolean,
    ),
  ).toBeCloseTo(chance);
});

test('the survival roll at +37', () => {
  const rule = (dice) => rollSurvival({ stamina: 10, nonLethal: true, firstAid: 25 }, dice);
  expect(withFaces(rule, 20)).toMatchObject({ total: 57, fate: { id: 'major' }, daysInBed: 40 });
  const percents = FATES.map((each) => Math.round(100 * chanceOf(odds(rule), ({ fate }) => fate === each)));
  expect(percents).toEqual([13, 10, 15, 15, 47]);
  expect([25, 26].map((face) => withFaces((dice) => isPermanent(10, dice), face))).toEqual([true, false]);
});
