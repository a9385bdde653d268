import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceOf, follow, meanOf, merge, odds } from '../../../src/dice/odds.ts';
import { totalOf } from '../../../src/dice/working.ts';
import {
  attemptRepair,
  flawChance,
  inheritedFlaw,
  modifierLeft,
  newBug,
  REPAIRS,
  redesignCost,
  repairsLeft,
  repairTerms,
  stateOf,
} from '../../../src/other-games/blood-and-space/rules/bugs.ts';
import {
  craftCheck,
  EXAMPLE_PROJECT,
  pointsOf,
  progressOf,
  workOn,
} from '../../../src/other-games/blood-and-space/rules/build.ts';
import { forecast } from '../../../src/other-games/blood-and-space/rules/forecast.ts';
import {
  cheapModifier,
  materialsProblems,
  purchaseTerms,
} from '../../../src/other-games/blood-and-space/rules/materials.ts';
import { assistantsNeeded, paceOf } from '../../../src/other-games/blood-and-space/rules/pace.ts';
import { withFaces } from '../../support/dice.ts';

const project = (changes) => ({ ...EXAMPLE_PROJECT, ...changes });
const check = (of, effort, ...faces) => withFaces((dice) => workOn(of, effort, dice), ...faces);
const bug = withFaces((dice) => newBug('speed', 'threat', dice), 2);

test('cheap materials make up a failed Wealth check', () => {
  expect([10, 11, 20, 25].map((total) => cheapModifier(20, total))).toEqual([5, 5, 0, 0]);
});

test('base 20, one level ahead and military is DC 28, and two ahead needs permission', () => {
  const materials = { baseDc: 20, levelsAbove: 1, restriction: 3 };
  expect(totalOf(purchaseTerms(materials))).toBe(28);
  expect([1, 2].map((levelsAbove) => materialsProblems({ ...materials, levelsAbove }).length)).toEqual([0, 1]);
});

test('assistants and redesigns', () => {
  expect([300, 301].map(assistantsNeeded)).toEqual([15, 16]);
  expect([1, 6].map(redesignCost)).toEqual([50, 300]);
});

test('the two speed steps stack, and stop at hourly', () => {
  const paces = [
    {},
    { assistants: 14 },
    { fullTime: true },
    { fullTime: true, assistants: 15 },
    { ranks: 20, fullTime: true, assistants: 15 },
  ];
  expect(paces.map((changes) => paceOf(project(changes)).perDay)).toEqual([1, 1, 2, 4, 8]);
  expect(() => paceOf(project({ ranks: 0, fullTime: true }))).toThrow('rank');
});

test('a build must pass its cost', () => {
  const small = project({ cost: 60, craft: 10 });
  const checks = [10, 10, 10, 1].map((face) => check(small, 'careful', face));
  expect(progressOf(small, checks.slice(0, 3))).toMatchObject({ points: 60, toGo: 1 });
  const done = progressOf(small, checks);
  expect([done.points, done.toGo, done.days, totalOf(done.terms)]).toEqual([71, 0, 4, 4]);
});

test('a rush adds to the prototype modifier, and an action point does not', () => {
  const modifier = (effort) => totalOf(progressOf(project(), [check(project(), effort, 10, 4)]).terms);
  expect([modifier('rushed'), modifier('action-point')]).toEqual([2, 1]);
  expect(pointsOf(check(project({ actionDice: 2, bestDie: true }), 'rushed', 10, 3, 5))).toBe(27);
  expect(pointsOf(check(project({ craft: -4 }), 'careful', 1))).toBe(0);
});

test('300 points at +12', () => {
  const { mean, likeliest } = forecast(project(), 'careful');
  expect(mean.checks).toBeCloseTo(13.888, 3);
  expect(mean.modifier).toBeCloseTo(13.888, 3);
  expect(likeliest.value.checks).toBe(14);
  expect(likeliest.chance).toBeCloseTo(0.395, 3);
  const rushed = forecast(project(), 'rushed').mean;
  expect(rushed.checks).toBeCloseTo(12.084, 3);
  expect(rushed.modifier).toBeCloseTo(24.17);
});

test('300 points at +12 take from 10 to 24 checks, and the forecast has the chance of each', () => {
  const { outcomes } = forecast(project(), 'careful');
  const possible = [];
  let open = [{ value: 0, chance: 1 }];
  for (let made = 1; open.length > 0; made++) {
    const totals = follow(open, (points, dice) => points + pointsOf(craftCheck(project(), 'careful', dice)));
    const finished = chanceOf(totals, (points) => points > 300);
    expect(chanceOf(outcomes, ({ checks }) => checks === made)).toBeCloseTo(finished, 10);
    if (finished > 0) possible.push(made);
    open = totals.filter(({ value }) => value <= 300);
  }
  expect([possible[0], possible.at(-1)]).toEqual([10, 24]);
});

test.each([-5, 12, 100])('5,000 points at %i take as long as the renewal equation says', (craft) => {
  const long = project({ cost: 5000, craft });
  for (const effort of ['careful', 'rushed']) {
    const yields = merge(odds((dice) => pointsOf(craftCheck(long, effort, dice))));
    const gaining = yields.filter(({ value }) => value > 0);
    // The mean number of checks still to make, by the points still to go.
    const left = [0];
    for (let toGo = 1; toGo <= 5001; toGo++) {
      left[toGo] = (1 + meanOf(gaining, (points) => left[Math.max(0, toGo - points)])) / chanceOf(gaining, () => true);
    }
    expect(forecast(long, effort).mean.checks).toBeCloseTo(left[5001], 5);
  }
});

test('the forecast agrees with following the rule check by check', () => {
  const builds = fc.record({ cost: fc.integer({ min: 1, max: 50 }), craft: fc.integer({ min: -5, max: 30 }) });
  fc.assert(
    fc.property(builds, fc.constantFrom('careful', 'rushed'), (changes, effort) => {
      const { outcomes } = forecast(project(changes), effort);
      expect(chanceOf(outcomes, () => true)).toBeCloseTo(1, 9);
      let totals = [{ value: 0, chance: 1 }];
      for (let made = 1; made <= 3; made++) {
        totals = follow(totals, (points, dice) => points + pointsOf(craftCheck(project(changes), effort, dice)));
        expect(chanceOf(outcomes, ({ checks }) => checks <= made)).toBeCloseTo(
          chanceOf(totals, (points) => points > changes.cost),
          9,
        );
      }
    }),
    { numRuns: 20 },
  );
});

test('a bug at prototype modifier 14, with Repair +12', () => {
  const modifier = modifierLeft({ built: 14, bugs: [bug] });
  expect(modifier).toBe(13);
  expect(REPAIRS.map((repair) => totalOf(repairTerms(repair, modifier)))).toEqual([33, 28, 23]);
  expect(flawChance(REPAIRS, modifier, 12)).toBeCloseTo(0.375, 9);
});

test('a skipped repair is lost, the last failure is a flaw, and a redesign need only match its cost', () => {
  const tried = (at, ...faces) => ({
    ...bug,
    attempts: [withFaces((dice) => attemptRepair(REPAIRS[at], 13, 12, dice), ...faces)],
  });
  expect(repairsLeft(tried(1, 15)).map(({ id }) => id)).toEqual(['workshop']);
  expect(stateOf(tried(1, 16))).toBe('repaired');
  const flaw = tried(2, 10, 1, 2, 3, 4);
  expect(flaw.attempts[0].hours).toBe(10);
  expect([[], [99], [99, 1]].map((redesign) => stateOf({ ...flaw, redesign }))).toEqual([
    'design flaw',
    'design flaw',
    'designed out',
  ]);
  expect(stateOf(inheritedFlaw('speed', 'whim', 3))).toBe('design flaw');
});
