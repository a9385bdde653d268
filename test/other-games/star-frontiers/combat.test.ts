import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceOf, odds } from '../../../src/dice/odds.ts';
import { totalOf } from '../../../src/dice/working.ts';
import {
  firingBands,
  meleeTerms,
  missileTerms,
  rollAttack,
  throwingBands,
} from '../../../src/other-games/star-frontiers/rules/attack.ts';
import { LOCATIONS, rollLocation } from '../../../src/other-games/star-frontiers/rules/hit-location.ts';
import { bandAt, bandsOf, patternWidth, RANGE_CODES } from '../../../src/other-games/star-frontiers/rules/range.ts';
import {
  blackFaces,
  redFaces,
  rollColumn,
  writeColumn,
} from '../../../src/other-games/star-frontiers/rules/resolution.ts';
import { weaponById } from '../../../src/other-games/star-frontiers/rules/weapons.ts';
import { woundOf } from '../../../src/other-games/star-frontiers/rules/wounds.ts';
import { withFaces } from '../../support/dice.ts';

const shot = (code, attack) => missileTerms({ bands: bandsOf(code), ...attack });

test.each([
  ['D', { skill: 4, distance: 150, cover: 'soft', stamina: 45, staminaLeft: 20 }, [-1, '−1', '01', '99–00']],
  ['B', { skill: 6, distance: 3, smart: true }, [12, '+X', '01–03', 'Never']],
  ['A', { skill: 1, distance: 40, cover: 'hard', stamina: 40, staminaLeft: 10 }, [-9, '−X', 'Never', '98–00']],
  ['B', { skill: 6, distance: 3, smart: true, deadsuit: true }, [6, '+6', '01–02', '00']],
  ['C', { skill: 2, distance: 30, time: 7, other: 1 }, [5, '+5', '01', '99–00']],
])('code %s, %o', (code, attack, expected) => {
  const total = totalOf(shot(code, attack).value);
  expect([total, writeColumn(total), redFaces(total), blackFaces(total)]).toEqual(expected);
});

test('a smart shell cannot find a deadsuit past point blank', () => {
  expect(shot('B', { skill: 6, distance: 4, smart: true, deadsuit: true }).problem).toContain('deadsuit');
});

test('code F at its edges', () => {
  const at = (distance) => shot('F', { skill: 0, distance });
  expect(at(19).problem).toContain('cannot fire');
  expect([20, 1000, 1001].map((distance) => totalOf(at(distance).value))).toEqual([0, -1, -2]);
  expect(at(6001).problem).toContain('Out of range');
});

test('the bands of every code leave no gap, even for fractions', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(RANGE_CODES)),
      fc.double({ min: 0, max: 1, noNaN: true }),
      (code, along) => {
        const { nearest, edges } = RANGE_CODES[code];
        const distance = nearest + along * (edges[4] - nearest);
        expect(bandAt(bandsOf(code), distance).to).toBe(edges.find((edge) => distance <= edge));
      },
    ),
  );
});

test('melee 3 with a spear against 4 is +1', () => {
  expect(totalOf(meleeTerms({ skill: 3, defender: 4, weapon: 'spear' }))).toBe(1);
});

test('wound penalties start exactly at each threshold, and only the last bleeds', () => {
  expect([31, 30, 21, 20, 11, 10, 0].map((left) => woundOf(40, left)?.shift)).toEqual([
    undefined,
    -1,
    -1,
    -2,
    -2,
    -4,
    -4,
  ]);
  expect([11, 10].map((left) => woundOf(40, left).bleeding)).toEqual([false, true]);
});

test('Strength 50 and Dexterity 46 throw a knife 24 m and a spear 48 m', () => {
  expect(throwingBands('knife', 50, 46).at(-1)).toMatchObject({ id: 'long', to: 24 });
  expect(throwingBands('spear', 50, 46).at(-1)).toMatchObject({ id: 'extreme', to: 48 });
});

test('even the strongest throw ends where code A does', () => {
  expect(throwingBands('spear', 80, 70).at(-1)).toMatchObject({ id: 'extreme', to: 60 });
});

test('a needler loses range only below half damage', () => {
  expect([1, 2, 4].map((setting) => firingBands(weaponById('needler-ii'), setting).at(-1).to)).toEqual([400, 400, 200]);
});

test('the pattern of shot at 30 m', () => {
  expect(patternWidth(weaponById('shotgun').arc, 30)).toBeCloseTo(5.78);
  expect(patternWidth(weaponById('sawed-off-shotgun').arc, 30)).toBeCloseTo(11.93);
});

test.each([
  [-6, 0, 0.03],
  [-5, 0.01, 0.02],
  [5, 0.01, 0.02],
  [6, 0.02, 0.01],
  [10, 0.02, 0.01],
  [11, 0.03, 0],
])('a total of %i is Red %d and Black %d of the time', (total, red, black) => {
  const rolls = odds((dice) => rollColumn(total, dice));
  expect(chanceOf(rolls, ({ colour }) => colour === 'red')).toBeCloseTo(red, 9);
  expect(chanceOf(rolls, ({ colour }) => colour === 'black')).toBeCloseTo(black, 9);
});

test('each face of the D20 has one location, and the side depends on the attack', () => {
  for (let face = 1; face <= 20; face++) {
    const { location } = withFaces((dice) => rollLocation('missile', dice), face, 1);
    expect(LOCATIONS.filter(({ from, to }) => face >= from && face <= to)).toEqual([location]);
  }
  expect(withFaces((dice) => rollLocation('missile', dice), 14, 4).side).toBe('right side');
  expect(withFaces((dice) => rollLocation('melee', dice), 14, 4).side).toContain('opposite');
});

test('a Black result rolls no location', () => {
  expect(withFaces((dice) => rollAttack(0, 'missile', dice), 100)).toEqual({ total: 0, face: 100, colour: 'black' });
});
