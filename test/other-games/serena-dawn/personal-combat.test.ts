import { expect, test } from 'vitest';
import { totalOf } from '../../../src/dice/working.ts';
import { attackTerms, PLAIN_ATTACK, PLAIN_TARGET, shotsOf } from '../../../src/other-games/serena-dawn/rules/attack.ts';
import { blastAt, blastRings } from '../../../src/other-games/serena-dawn/rules/blast.ts';
import { fireBurst, hitsRule, wearArmour } from '../../../src/other-games/serena-dawn/rules/burst.ts';
import { NAMED_CRITICALS } from '../../../src/other-games/serena-dawn/rules/check.ts';
import { withFaces } from '../../support/dice.ts';

const bare = { ...PLAIN_TARGET, defence: 'none', pd: 0 };
const toHit = (attack) => totalOf(attackTerms({ ...PLAIN_ATTACK, ...attack }, PLAIN_TARGET));
const hits = (target, ...faces) => withFaces(hitsRule(PLAIN_ATTACK, target, NAMED_CRITICALS), ...faces).hits;

test('a margin of 5 lands six shots, and a dodge made by 2 saves three of them', () => {
  expect(hits(bare, 3, 3, 3)).toBe(6);
  expect(hits(PLAIN_TARGET, 3, 3, 3, 3, 3, 3)).toBe(3);
  expect(hits(PLAIN_TARGET, 3, 3, 3, 4, 4, 4)).toBe(6);
  expect(hits({ ...PLAIN_TARGET, defence: 'all-out' }, 3, 3, 3, 3, 3, 3, 4, 4, 3)).toBe(3);
  expect(hits(bare, 5, 5, 5)).toBe(0);
});

test('a 4 dodges everything but a critical, which only a critical stops', () => {
  expect(hits({ ...bare, pd: 1 }, 2, 2, 1, 2, 1, 1)).toBe(0);
  expect(hits(PLAIN_TARGET, 1, 1, 1, 2, 1, 1)).toBe(10);
  expect(hits(PLAIN_TARGET, 1, 1, 1, 1, 1, 1)).toBe(0);
});

test('a critical gives every shot or maximum damage', () => {
  const poor = { ...PLAIN_ATTACK, skill: 4, snapshot: 0 };
  expect(withFaces(hitsRule(poor, bare, NAMED_CRITICALS), 1, 1, 1)).toMatchObject({ hits: 10, maximum: false });
  const rule = (dice) => fireBurst({ ...poor, onCritical: 'maximum' }, bare, NAMED_CRITICALS, dice);
  expect(withFaces(rule, 1, 1, 1).damage).toEqual([13, 13]);
});

test('a ship’s gun does ten times the damage to a person', () => {
  const attack = { ...PLAIN_ATTACK, skill: 24, rateOfFire: 1, situations: ['ship-firing-at-a-person'] };
  expect(withFaces((dice) => fireBurst(attack, bare, NAMED_CRITICALS, dice), 3, 3, 3, 2, 2).damage).toEqual([50]);
});

test('three hits of 8 wear DR 5 down to 2', () => {
  expect(wearArmour([8, 8, 8], 5)).toEqual({ through: [3, 4, 5], total: 12, dr: 2 });
  expect(wearArmour([1, 1, 1], 1)).toEqual({ through: [0, 1, 1], total: 2, dr: 0 });
});

test('ten targets get one shot each, at −4', () => {
  const split = { targets: 10, share: 5, snapshot: 0 };
  expect([shotsOf({ ...PLAIN_ATTACK, ...split }), toHit(split)]).toEqual([1, 10]);
});

test.each([
  [{ skill: 13, moved: 2, snapshot: 11 }, 7],
  [{ skill: 13, moved: 2, snapshot: 10 }, 11],
  [{ aimed: 1, snapshot: 30 }, 17],
  [{ aimed: 3 }, 19],
  [{ skill: 15, severelyWounded: true, damageLastTurn: 5, snapshot: 0 }, 5],
  [{ firing: 3, situations: ['braced'], snapshot: 0 }, 9],
])('%o needs %i', (attack, target) => expect(toHit(attack)).toBe(target));

test('a blast of 32 at normal and double range', () => {
  expect([0, 1, 2, 3].map((hexes) => blastAt(32, 1, hexes))).toEqual([32, 32, 8, 2]);
  expect([2, 3, 4, 5].map((hexes) => blastAt(32, 2, hexes))).toEqual([32, 8, 8, 2]);
  expect(blastRings([32], 2).map(Object.values)).toEqual([
    [0, 2, 32],
    [3, 4, 8],
    [5, 6, 2],
  ]);
});
