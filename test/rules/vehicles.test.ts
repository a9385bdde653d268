import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formula, rollFormula, writeFormula } from '../../src/dice/formula.ts';
import { chanceOf, odds } from '../../src/dice/odds.ts';
import { HEAVY_WEAPONS, heavyWeapon } from '../../src/rules/vehicles/heavy-weapons.ts';
import { describeMishap, impactDamage, occupantHarm, strikeVehicle } from '../../src/rules/vehicles/mishap.ts';
import { mishapOdds } from '../../src/rules/vehicles/mishap-odds.ts';
import { VEHICLES, vehicleModel } from '../../src/rules/vehicles/models.ts';
import { handlingTerm, isDestroyed, stateSpans, topSpeed, vehicleOf } from '../../src/rules/vehicles/vehicle.ts';
import { levelAfter, unhurtVictim } from '../../src/rules/wounds/damage.ts';
import { WOUND_LEVELS } from '../../src/rules/wounds/hit-points.ts';
import { withFaces, withSeed } from '../support/dice.ts';

const moving = (id, kph) => vehicleOf(vehicleModel(id), kph);
const strike = (vehicle, blow, ...faces) => withFaces((dice) => strikeVehicle(vehicle, blow, 6, dice), ...faces);
const aboard = (mishap, rules, ...faces) => withFaces((dice) => occupantHarm(mishap, rules, dice), ...faces).damage;

test('the book’s list of vehicles', () => {
  expect(VEHICLES.map(({ speed, body, hitPoints, price }) => [speed, body, hitPoints, price])).toEqual([
    [140, 7, 10, 4000],
    [120, 11, 20, 10_000],
    [150, 10, 12, 15_000],
    [80, 15, 30, 20_000],
    [80, 12, 14, 12_000],
    [110, 16, 25, 24_000],
    [250, 16, 30, 75_000],
    [200, 14, 20, 40_000],
    [180, 18, 30, 80_000],
    [1300, 12, 16, 150_000],
    [2000, 16, 20, 1_500_000],
    [1000, 16, 26, 1_000_000],
    [1000, 16, 26, 2_400_000],
  ]);
});

test('heavy weapons double the rifle, and a missile the grenade', () => {
  expect(HEAVY_WEAPONS.map(({ damage, range, ammo, blast }) => [writeFormula(damage), range, ammo, blast])).toEqual([
    ['2D6+8', 60, 50, undefined],
    ['2D6+10', 80, 40, undefined],
    ['2D6+10', 100, 24, undefined],
    ['2D6+8', 30, 1, 6],
  ]);
});

test('the thresholds are strict, and speeds round up from the first top speed', () => {
  const spans = (id) => stateSpans(vehicleModel(id)).map(({ most, fewest, topSpeed }) => [most, fewest, topSpeed]);
  expect(spans('cargo-hovercraft').flat()).toEqual([25, 25, 110, 24, 13, 83, 12, 1, 55, 0, 0, 0]);
  expect(spans('sports-wheeler').flat()).toEqual([12, 12, 150, 11, 6, 113, 5, 1, 75, 0, 0, 0]);
});

describe('a hit on a wheeler', () => {
  const wheeler = moving('wheeler', 20);

  test('does nothing up to its Body Strength, then costs handling and speed', () => {
    expect(strike(wheeler, { damage: 11 }).vehicle).toEqual(wheeler);
    const { vehicle } = strike(moving('wheeler', 120), { damage: 21 });
    expect([handlingTerm(vehicle).value, vehicle.kph]).toEqual([-2, 90]);
  });

  test('calls for one control roll, at the bare skill, on dropping below half while moving', () => {
    const held = strike({ ...wheeler, damage: 5 }, { damage: 17 }, 6);
    expect([describeMishap(held), handlingTerm(held.vehicle).value]).toEqual(['Below half, under control', -4]);
    expect(strike(held.vehicle, { damage: 12 }).control).toBeUndefined();
    expect(strike(moving('wheeler', 0), { damage: 22 }).control).toBeUndefined();
  });

  test('crashes it at its speed if control is lost, and everyone aboard takes the whole total', () => {
    const lost = strike(wheeler, { damage: 22 }, 7, 6, 6);
    expect(lost.vehicle).toMatchObject({ damage: 12, kph: 0 });
    expect(aboard(lost, {})).toBe(12);
    expect(aboard(lost, { bodyShieldsOccupants: true })).toBe(1);
  });

  test('skips control when it goes straight to 0, and an explosion comes on top of the crash', () => {
    expect(describeMishap(strike(wheeler, { damage: 31 }, 2, 3, 3))).toBe('Destroyed: crashes');
    const blown = strike(wheeler, { damage: 31 }, 2, 3, 4);
    expect(describeMishap(blown)).toBe('Destroyed: crashes and explodes, radius 20 m');
    expect(aboard(blown, {}, 1)).toBe(10);
    expect(strike(blown.vehicle, { damage: 31 }).blast).toBeUndefined();
  });
});

describe('collisions', () => {
  test('head-on, each vehicle brings its own dice', () => {
    expect(writeFormula(impactDamage(55, 35))).toBe('8D6');
  });

  test('one that wrecks the vehicle is not rolled again', () => {
    expect(strike(moving('wheeler', 100), { damage: 35, collision: true }, 1)).toMatchObject({ crash: 35 });
  });

  test('a motorbike shields nobody', () => {
    const spill = strike(moving('motorbike', 30), { damage: 9, collision: true });
    expect(aboard(spill, { bodyShieldsOccupants: true })).toBe(9);
  });
});

describe('odds', () => {
  const occupant = unhurtVictim(5);

  test.each([
    [{}, false, heavyWeapon('heavy-laser').damage],
    [{ bodyShieldsOccupants: true }, false, heavyWeapon('missile').damage],
    [{ bodyShieldsOccupants: true }, true, formula(7, 6)],
  ])('agree with brute force under %o', (rules, collision, damage) => {
    const vehicle = moving('sports-wheeler', 50);
    const brute = odds((dice) => {
      const mishap = strikeVehicle(vehicle, { damage: rollFormula(damage, dice, ''), collision }, 6, dice);
      return { mishap, level: levelAfter(occupant, occupantHarm(mishap, rules, dice)) };
    });
    const quick = mishapOdds({ vehicle, damage, collision, driver: 6, occupant }, rules);
    for (const level of WOUND_LEVELS) {
      expect(chanceOf(quick.occupant, (each) => each === level)).toBeCloseTo(
        chanceOf(brute, (each) => each.level === level),
        10,
      );
    }
    expect(chanceOf(quick.mishaps, ({ blast }) => blast > 0)).toBeCloseTo(
      chanceOf(brute, ({ mishap }) => mishap.blast > 0),
      10,
    );
  });

  test('two fighters head-on leave two outcomes, and no survivors', () => {
    const threat = { vehicle: moving('fighter-jet', 2000), damage: impactDamage(2000, 2000), collision: true };
    const weighed = mishapOdds({ ...threat, driver: 6, occupant }, {});
    expect(weighed.mishaps).toHaveLength(2);
    expect(chanceOf(weighed.occupant, ({ id }) => id === 'dead')).toBeCloseTo(1, 10);
  });
});

test('no run of blows leaves a roll owed, or a vehicle going faster than it can', () => {
  const blow = fc.record({ damage: fc.nat(35), collision: fc.boolean() });
  fc.assert(
    fc.property(fc.constantFrom(...VEHICLES), fc.array(blow), fc.nat(), (model, blows, seed) => {
      let vehicle = vehicleOf(model, model.speed);
      for (const [index, each] of blows.entries()) {
        const mishap = withSeed((dice) => strikeVehicle(vehicle, each, 6, dice), seed + index);
        vehicle = mishap.vehicle;
        expect(mishap.owed).toBeUndefined();
        expect(vehicle.kph).toBeLessThanOrEqual(topSpeed(vehicle));
        expect(vehicle.damage).toBeLessThanOrEqual(model.hitPoints);
        if (mishap.blast) expect(isDestroyed(vehicle)).toBe(true);
      }
    }),
  );
});
