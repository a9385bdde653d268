import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceOf } from '../../../src/dice/odds.ts';
import { totalOf } from '../../../src/dice/working.ts';
import {
  afterRound,
  fightRound,
  firepowerOf,
  pointDefenceTargets,
  rollContest,
  rollTactics,
  salvoOdds,
} from '../../../src/other-games/serena-dawn/rules/battle.ts';
import {
  RESULTS,
  rollDamageTables,
  rollRepairs,
  rollResults,
  rowFor,
} from '../../../src/other-games/serena-dawn/rules/ship-damage.ts';
import { rollInjury, survivalTerms } from '../../../src/other-games/serena-dawn/rules/survival.ts';
import { inSystemHours, jumpHours } from '../../../src/other-games/serena-dawn/rules/travel.ts';
import { EXAMPLE_JOB, fuelBill, planJob } from '../../../src/other-games/serena-dawn/rules/tugs.ts';
import { EXAMPLE_BATTLE } from '../../../src/other-games/serena-dawn/widgets/battle-kind.ts';
import { withFaces, withSeed } from '../../support/dice.ts';

const { ships, criticals } = EXAMPLE_BATTLE;
const [raider, mule] = ships;
const damage = (light, medium, heavy) => ({ light, medium, heavy });

test('fuel and travel times', () => {
  expect(fuelBill(5000)).toBe(250_000);
  expect(jumpHours(42, 2.1)).toBeCloseTo(20);
  expect(inSystemHours(1, 0.5)).toBeCloseTo(5.6 * 24);
  expect(inSystemHours(5, 2)).toBe(4 * 24);
  expect(inSystemHours(1, 2.1)).toBeCloseTo(41);
  expect(inSystemHours(100, 1)).toBe(28 * 24);
  expect([inSystemHours(0.1, 1), inSystemHours(101, 1), inSystemHours(1, 3.3)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('within the table, further or slower is never quicker', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(between(0.2, 50), between(0.6, 3.2), (au, g) => {
      expect(inSystemHours(au * 2, g)).toBeGreaterThan(inSystemHours(au, g));
      expect(inSystemHours(au, Math.max(0.5, g - 0.1))).toBeGreaterThan(inSystemHours(au, g));
    }),
  );
});

test.each([
  [{}, [1.4, 4, -10]],
  [{ harsh: true }, [1.05, 4, -10]],
  [{ load: 25_000 }, [2.1, 3, -2]],
  [{ load: 100_000, harsh: true }, [0, 5, -15]],
  [{ load: 0 }, [2.1, 0, 0]],
])('a tow of %o has speed, cables and manoeuvre %o', (change, figures) => {
  const { speed, cables, manoeuvre } = planJob({ ...EXAMPLE_JOB, ...change });
  expect([speed, cables, totalOf(manoeuvre)]).toEqual(figures);
});

test('FP 400, aggressive, against DF 4, with and without tactics', () => {
  const result = (shift) => withFaces((dice) => rollResults(rowFor(firepowerOf(raider), 4, shift), 0, dice), 2);
  expect([result(0), result(1)]).toEqual([damage(2, 2, 0), damage(2, 2, 1)]);
  expect([rowFor(19, 4, 0), rowFor(20, 4, 0), rowFor(20, 4, -1), rowFor(1e6, 1, 1)]).toEqual([-1, 0, -1, 7]);
});

test('a win at tactics does not make an attack below 5 to 1 do damage', () => {
  expect([0, 19, 20].map((firepower) => rowFor(firepower, 4, 1))).toEqual([-1, -1, 1]);
});

test('damage never rises along a row or falls down a column', () => {
  const at = (row, column, grade) => RESULTS[row]?.results[column]?.[grade] ?? 0;
  for (const [row, { results }] of RESULTS.entries()) {
    for (const [column, result] of results.entries()) {
      for (const [grade, many] of Object.entries(result)) {
        expect(many).toBeGreaterThanOrEqual(Math.max(at(row, column + 1, grade), at(row - 1, column, grade)));
      }
    }
  }
});

test('tactics shifts one attack, or both on a critical', () => {
  const shifts = (...faces) => withFaces((dice) => rollTactics(ships, criticals, dice), ...faces).shifts;
  expect(shifts(2, 2, 2, 4, 4, 4)).toEqual([1, 0]);
  expect(shifts(4, 4, 4, 2, 2, 2)).toEqual([-1, 0]);
  expect(shifts(1, 1, 1, 2, 2, 2)).toEqual([1, -1]);
  expect(shifts(3, 3, 3, 3, 3, 3)).toEqual([0, 0]);
  expect(pointDefenceTargets(12, 3)).toEqual([12, 10, 8]);
});

test.each([
  [[3, 3, 3, 3, 3, 3], { hit: true, doubled: false }],
  [[3, 3, 3, 3, 3, 4], { hit: false }],
  [[1, 1, 1, 1, 1, 1], { hit: false, evaded: true }],
  [[6, 6, 6, 1, 1, 1], { hit: true, doubled: true }],
  [[6, 6, 5, 4, 4, 4], { hit: true, doubled: true }],
  [[6, 6, 6, 6, 6, 5], { hit: false, fumbled: true }],
])('pilot then gunner rolling %j', (faces, contest) => {
  expect(withFaces((dice) => rollContest(raider, mule, criticals, dice), ...faces)).toMatchObject(contest);
});

test('criticals carry over to the right ship for one round', () => {
  const faces = [3, 3, 3, 3, 3, 3, 1, 1, 1, 6, 6, 6, 3, 3, 3, 5, 5, 5];
  const round = withFaces((dice) => fightRound(ships, criticals, dice), ...faces);
  expect(afterRound(ships, round)).toMatchObject([
    { fumbled: true, evaded: false },
    { fumbled: false, evaded: true },
  ]);
});

test('the odds of a hit agree with fought rounds', () => {
  const rounds = Array.from({ length: 4000 }, (_, seed) =>
    withSeed((dice) => fightRound(ships, criticals, dice), seed),
  );
  const salvo = salvoOdds(ships, 0, criticals);
  expect(chanceOf(salvo, () => true)).toBeCloseTo(1, 9);
  expect(rounds.filter(({ salvos }) => salvos[0].hit).length / 4000).toBeCloseTo(
    chanceOf(salvo, ({ hit }) => hit),
    1,
  );
});

test('17 or 18 raises a result, and destroys a ship on the heavy table', () => {
  const harm = (...faces) => withFaces((dice) => rollDamageTables(damage(1, 0, 0), dice), ...faces);
  expect(harm(6, 6, 5, 3, 3, 3)).toEqual({
    damage: damage(0, 1, 0),
    lookUps: [{ grade: 'medium', roll: 9 }],
    destroyed: false,
  });
  expect(harm(...Array(9).fill(6)).destroyed).toBe(true);
});

test('repairs for 2/2/0 with every die a 3', () => {
  expect(withFaces((dice) => rollRepairs(damage(2, 2, 0), dice), 3, 3, 3, 3)).toBe(660_000);
});

test('HT 11 in a vacc suit, on a small civilian ship with heavy damage', () => {
  const target = (taken) => totalOf(survivalTerms({ ht: 11, vaccSuit: true }, mule, taken));
  expect([damage(0, 0, 1), damage(3, 3, 2), damage(2, 2, 0)].map(target)).toEqual([7, 4, 9]);
  expect(withFaces((dice) => rollInjury(7, criticals, dice), 4, 4, 3).name).toBe('1D6+1 hits');
  expect(withFaces((dice) => rollInjury(7, criticals, dice), 2, 2, 3).name).toBe('1 hit');
});
