import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { totalOf } from '../../../src/dice/working.ts';
import {
  canSlide,
  chanceAt,
  controlTerms,
  dangersOf,
  holdChance,
  KNOWN_BRAKING,
  KNOWN_CELL,
  placeFor,
  rollControl,
  rollOversteer,
  withCell,
} from '../../../src/other-games/rogue-matter/rules/control.ts';
import {
  arcOf,
  clockAfter,
  moveAlong,
  onTable,
  SCALE,
  START,
} from '../../../src/other-games/rogue-matter/rules/movement.ts';
import { canRecover, restsOn, reversedSpeeds, skidFrom } from '../../../src/other-games/rogue-matter/rules/skids.ts';
import { withFaces } from '../../support/dice.ts';

const bend = { speed: 40, steering: 'right', radius: 10 };

test('40 km/h on a radius of 10 m', () => {
  const { metres, degrees, forward, across } = arcOf(bend);
  expect([metres, onTable(metres), onTable(metres, SCALE.examples)]).toEqual([4, 2, 4]);
  expect([degrees.toFixed(2), forward.toFixed(3), across.toFixed(3)]).toEqual(['22.92', '3.894', '0.789']);
  expect(clockAfter(3)).toEqual({ turn: 2, sector: 1 });
});

test('a car that holds a bend stays on its circle', () => {
  const motions = fc.record({
    speed: fc.nat(400),
    radius: fc.integer({ min: 5, max: 200 }),
    steering: fc.constantFrom('left', 'right'),
  });
  fc.assert(
    fc.property(motions, fc.nat(20), (motion, sectors) => {
      const { x, y } = Array(sectors)
        .fill(motion)
        .reduce((pose, each) => moveAlong(pose, each), START);
      const centre = motion.steering === 'left' ? -motion.radius : motion.radius;
      expect(Math.hypot(x - centre, y)).toBeCloseTo(motion.radius, 6);
    }),
  );
});

test.each([
  [{}, 0, []],
  [{ radius: 20 }, 0, []],
  [{ steering: 'straight', radius: 5 }, 0, []],
  [{ radius: 9 }, 0, ['a tighter bend']],
  [{ steering: 'left', radius: 50 }, 0, ['a new bend']],
  [{ speed: 30 }, 0, ['braking']],
  [{ speed: 50 }, -5, ['speeding up', 'a hazard']],
])('changing %o with hazard %i needs a roll for %o', (change, hazard, dangers) => {
  expect(dangersOf(bend, { ...bend, ...change }, hazard)).toEqual(dangers);
});

test('the table is read at the old speed, shifted by handling, and holds only what is known or typed', () => {
  const places = ['high', 'medium', 'low'].map((handling) => placeFor(bend, { ...bend, speed: 30 }, handling));
  expect(places.map(({ speed }) => speed)).toEqual([20, 40, 60]);
  expect(places.map((place) => chanceAt([KNOWN_CELL], place))).toEqual([undefined, 50, undefined]);
  expect(withCell([KNOWN_CELL], { ...KNOWN_CELL, chance: 55 })).toEqual([{ speed: 40, radius: 10, chance: 55 }]);
});

test('braking on the bend needs 40, and a 65 followed by a 30 totals 63', () => {
  const target = totalOf(controlTerms(KNOWN_CELL.chance, KNOWN_BRAKING.modifier, 0));
  const roll = (...faces) => withFaces((dice) => rollControl(target, 40, dice), ...faces);
  expect(roll(20)).toEqual({ roll: 20, target: 40 });
  expect(roll(40).loss).toBeUndefined();
  expect(holdChance(target)).toBeCloseTo(0.4);
  const failed = roll(65, 30);
  expect(failed.loss.map(({ value }) => value)).toEqual([30, 25, 8]);
  expect([5, 90].map((face) => withFaces((dice) => rollOversteer(failed, 40, dice), face))).toEqual([38, 50]);
});

test('a rollover from 50 km/h ends on the roof, and from 40 on the wheels', () => {
  const steps = skidFrom('rollover', 50);
  expect(steps.map(({ speed }) => speed)).toEqual([50, 35, 20, 5, 0]);
  expect(steps.map(({ quarters }) => quarters)).toEqual([0, 2.5, 4.25, 5.25, 5.5]);
  expect([steps[4].metres, restsOn(steps[4])]).toEqual([11, 'roof']);
  const slower = skidFrom('rollover', 40).at(-1);
  expect([slower.metres, slower.quarters, restsOn(slower)]).toEqual([7.5, 3.75, 'wheels']);
});

test('a spin from 50 km/h can be caught once, after four sectors', () => {
  const steps = skidFrom('spin', 50);
  expect(steps.at(-1)).toMatchObject({ sectors: 5, metres: 15 });
  expect(steps.filter(canRecover)).toMatchObject([{ sectors: 4, speed: 10 }]);
});

test('deliberate slides', () => {
  expect([0, 1, 99, 100].map(canSlide)).toEqual([false, true, true, false]);
  expect(skidFrom('t-stop', 70).map(({ speed }) => speed)).toEqual([70, 40, 10, 0]);
  expect(reversedSpeeds(40)).toEqual({ half: 20, lowest: 0 });
});
