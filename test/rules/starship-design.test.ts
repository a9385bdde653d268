import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  armourLeft,
  atmosphericEntry,
  billOf,
  cargoLeft,
  costOf,
  hullFigures,
  spreadEvenly,
  unarmedFacings,
} from '../../src/rules/starships/design.ts';
import { SENSOR_RANGE } from '../../src/rules/starships/detection.ts';
import { inCurrent, roundsToTopSpeed } from '../../src/rules/starships/drive.ts';
import { FACING_IDS } from '../../src/rules/starships/facings.ts';
import { shipProblems } from '../../src/rules/starships/ship-problems.ts';
import { SHIP_WEAPON_IDS, SHIP_WEAPONS } from '../../src/rules/starships/ship-weapons.ts';
import { bareHull, countOf, withBattery } from '../../src/rules/starships/starship.ts';
import { RAIDER, STOCK_SHIPS, TRADER } from '../../src/rules/starships/stock-ships.ts';
import { thresholdsAbove } from '../../src/rules/starships/thresholds.ts';

const armed = (ship, weapon, count) => withBattery(ship, { weapon, facing: 'fore', count });
const broken = (ship) => shipProblems(ship).map(({ rule }) => rule.split('#')[1]);

describe('the book’s examples', () => {
  test('cost', () => expect([30, 45].map((length) => costOf(bareHull(length)))).toEqual([300_000, 450_000]));
  test('speed', () =>
    expect([50, 60, 89, 90].map((length) => hullFigures(length).speed)).toEqual([50_000, 60_000, 60_000, 70_000]));
  test('hull', () => expect([30, 60, 150].map((length) => hullFigures(length).hull)).toEqual([10, 13, 22]));
  test('cargo', () => expect(cargoLeft(bareHull(40))).toBe(80));
});

test.each([
  [30, 50_000, 24, 10, 6, 60, 7.5, 348_000, 120],
  [39, 50_000, 24, 10, 6, 78, 9.75, 438_000, 120],
  [40, 50_000, 24, 11, 8, 80, 10, 448_000, 120],
  [45, 50_000, 24, 11, 8, 90, 11.25, 498_000, 120],
  [50, 50_000, 24, 12, 10, 100, 12.5, 548_000, 120],
  [59, 50_000, 24, 12, 10, 118, 14.75, 638_000, 120],
  [60, 60_000, 24, 13, 12, 120, 15, 648_000, 100],
  [61, 60_000, 36, 13, 12, 122, 15.25, 682_000, 100],
  [70, 60_000, 36, 14, 14, 140, 17.5, 772_000, 100],
  [89, 60_000, 36, 15, 16, 178, 22.25, 962_000, 100],
  [90, 70_000, 36, 16, 18, 180, 22.5, 972_000, 86],
  [99, 70_000, 36, 16, 18, 198, 24.75, 1_062_000, 86],
  [100, 70_000, 36, 17, 20, 200, 25, 1_072_000, 86],
  [101, 70_000, 48, 17, 100, 202, 25.25, 1_106_000, 86],
  [150, 90_000, 48, 22, 150, 300, 37.5, 1_596_000, 67],
  [200, 100_000, 48, 27, 200, 400, 50, 2_096_000, 60],
  [201, 100_000, 60, 27, 200, 402, 50.25, 2_130_000, 60],
  [300, 140_000, 60, 37, 300, 600, 75, 3_120_000, 43],
])('a %i m hull', (length, speed, armourAllowance, hull, crew, hold, boom, cost, rounds) => {
  expect(hullFigures(length)).toEqual({ speed, armourAllowance, hull, crew, hold, boom });
  expect(costOf(spreadEvenly(bareHull(length)))).toBe(cost);
  expect(roundsToTopSpeed(speed)).toBe(rounds);
});

test('the weapon tables', () => {
  expect(
    SHIP_WEAPONS.map(({ damage, range, ammo, cost, tons }) => [damage?.modifier, range, ammo, cost, tons]),
  ).toEqual([
    [6, 2000, undefined, 10_000, 10],
    [10, 4000, undefined, 25_000, 20],
    [4, 1000, 50, 5000, 5],
    [8, 2000, 1, 8000, 8],
    [10, 5000, 1, 15_000, 10],
    [6, 2000, 1, 20_000, 15],
    [undefined, 8000, 1, 1_000_000, 80],
  ]);
});

test('the dearest ships fill their holds exactly', () => {
  const plated = spreadEvenly(bareHull(300));
  const guided = armed(plated, 'guided-missile', 60);
  const antimatter = armed(armed(plated, 'antimatter-warhead', 7), 'guided-missile', 4);
  expect([guided, antimatter].map((ship) => [costOf(ship), cargoLeft(ship), broken(ship)])).toEqual([
    [4_020_000, 0, []],
    [10_180_000, 0, []],
  ]);
});

test('the bill is itemised', () => {
  expect(billOf(TRADER).map(({ value, label }) => [label, value])).toEqual([
    ['hull, 45 m', 450_000],
    ['armour × 24', 48_000],
    ['light laser × 1', 10_000],
    ['rapid fire cannon × 1', 5000],
  ]);
  expect(unarmedFacings(TRADER)).toEqual(['port', 'starboard', 'upper', 'underside']);
});

describe('problems', () => {
  test('length', () => {
    expect([29, 30, 300, 301].map((length) => broken(bareHull(length)).length)).toEqual([1, 0, 0, 1]);
    expect([100, 101].map((length) => broken({ ...bareHull(length), service: 'civilian' }).length)).toEqual([0, 1]);
  });

  test('antimatter needs the Navy and a 40 m hull', () => {
    const carrier = (length, service) => armed({ ...bareHull(length), service }, 'antimatter-warhead', 1);
    expect(broken(carrier(40, 'navy'))).toEqual([]);
    expect(broken(carrier(39, 'navy'))).toEqual(['step-7-weapons']);
    expect(broken(carrier(40, 'government'))).toEqual(['antimatter-warhead']);
  });

  test('a shortened ship lists all that no longer fits', () =>
    expect(broken({ ...RAIDER, length: 30 })).toEqual(['step-3-armour', 'step-7-weapons']));

  test('only a short, streamlined ship lands', () => {
    const shaped = (length, shape) => ({ ...bareHull(length), shape });
    expect(
      [shaped(70, 'streamlined'), shaped(71, 'streamlined'), shaped(200, 'cutting-bow'), bareHull(30)].map(
        atmosphericEntry,
      ),
    ).toEqual(['lands', 'orbits', 'skims', 'orbits']);
    expect(broken(shaped(71, 'streamlined'))).toEqual(['landing-and-docking']);
  });

  test.each(STOCK_SHIPS)('the stock $id has none', ({ ship }) => expect(shipProblems(ship)).toEqual([]));
});

test('one more metre at 60, 100 and 200 allows 12 more armour', () => {
  for (const length of [60, 100, 200]) {
    expect(thresholdsAbove(length)[0]).toEqual({
      figure: 'armourAllowance',
      length: length + 1,
      metresMore: 1,
      gain: 12,
    });
  }
  expect(thresholdsAbove(45)).toContainEqual({ figure: 'crew', length: 101, metresMore: 56, gain: 80 });
  expect(thresholdsAbove(300)).toEqual([]);
});

test('sensor ranges', () => expect(SENSOR_RANGE).toEqual({ detect: 10_000_000, scan: 2_000_000 }));

test('a current adds a fifth at most', () =>
  expect([10, 20, 50].map((by) => inCurrent(50_000, by))).toEqual([55_000, 60_000, 60_000]));

test('an even spread is whole and spends the allowance', () =>
  fc.assert(
    fc.property(fc.integer({ min: 30, max: 300 }), (length) => {
      const ship = spreadEvenly(bareHull(length));
      return armourLeft(ship) === 0 && Object.values(ship.armour).every(Number.isInteger);
    }),
  ));

test('the last order for a battery stands, whatever came before', () => {
  const battery = fc.record({
    weapon: fc.constantFrom(...SHIP_WEAPON_IDS),
    facing: fc.constantFrom(...FACING_IDS),
    count: fc.nat(5),
  });
  fc.assert(
    fc.property(fc.array(battery), battery, (weapons, last) => {
      const ship = withBattery({ ...bareHull(), weapons }, last);
      return countOf(ship, last.weapon, last.facing) === last.count;
    }),
  );
});
