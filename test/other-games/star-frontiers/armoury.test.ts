import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { meanOf, odds } from '../../../src/dice/odds.ts';
import {
  ammunitionFor,
  OPTIONS,
  optionsFor,
  ROUNDS,
  roundBill,
} from '../../../src/other-games/star-frontiers/rules/ammunition.ts';
import {
  COLOURS,
  damageOf,
  fullDamage,
  stopChance,
  strike,
} from '../../../src/other-games/star-frontiers/rules/damage.ts';
import {
  defencesAgainst,
  gridsuitRound,
  simpScreenSeu,
} from '../../../src/other-games/star-frontiers/rules/defences.ts';
import { price, shotsFrom } from '../../../src/other-games/star-frontiers/rules/loadout.ts';
import { builtAbove } from '../../../src/other-games/star-frontiers/rules/technology.ts';
import { WEAPONS, weaponById } from '../../../src/other-games/star-frontiers/rules/weapons.ts';

const hit = (id, more = {}) => ({
  weapon: weaponById(id),
  ammunition: ammunitionFor(weaponById(id), more),
  colour: 'blue',
  ...more,
});
const BARE = { defence: 'none' };
const SKEIN = { defence: 'skeinsuit', absorbs: 50 };
const ARMOUR = { defence: 'none', armour: 60 };

test('there are 50 weapons, and every burst is five single shots', () => {
  expect(new Set(WEAPONS.map(({ id }) => id)).size).toBe(50);
  expect(WEAPONS.filter(({ burst }) => burst).map(({ burst, damage }) => burst / damage)).toEqual(Array(8).fill(5));
});

test('a Red hit from a Ke-2000 at 8 SEU on an albedo suit', () => {
  const red = hit('laser-ke-2000', { seu: 8, colour: 'red' });
  expect(fullDamage(red)).toBe(80);
  expect(damageOf(red, BARE).through).toBe(100);
  expect(damageOf(red, { defence: 'albedo' })).toMatchObject({ absorbed: 50, through: 50 });
  expect(damageOf(red, { defence: 'albedo', suitPoints: 20 })).toMatchObject({ absorbed: 20, through: 80 });
});

test.each([
  ['sonic-disruptor', { band: 'medium' }, { ...BARE, unliving: true }, 10],
  ['sonic-devastator', { band: 'extreme' }, BARE, 0],
  ['needler-ii', { setting: 4 }, BARE, 6],
  ['laser-ke-5000', { seu: 1 }, BARE, 50],
  ['shock-rifle', {}, { defence: 'gauss' }, 0],
  ['maser-razer', {}, { defence: 'partial-mesh' }, 30],
  ['wt-omega-bolt', { seu: 5 }, { defence: 'gridsuit' }, 20],
  ['grenade-rifle', { stated: 33 }, BARE, 33],
  ['10mm-auto-rifle', { option: 'DUC' }, BARE, 24],
  ['10mm-auto-rifle', { burst: true, share: 25 }, BARE, 20],
  ['10mm-auto-rifle', { option: 'HP' }, BARE, 19],
  ['10mm-auto-rifle', { option: 'HP' }, ARMOUR, 12],
  ['10mm-auto-rifle', { option: 'AP' }, SKEIN, 16],
  ['10mm-auto-rifle', { option: 'HE', colour: 'green' }, BARE, 26],
  ['10mm-auto-rifle', { option: 'HE', colour: 'green' }, SKEIN, 8],
  ['10mm-auto-rifle', { option: 'HEAP', colour: 'green' }, SKEIN, 13],
  ['10mm-auto-rifle', { option: 'HEAP', colour: 'weaker' }, BARE, 16],
  ['10mm-auto-rifle', { option: 'HE' }, ARMOUR, 13],
  ['shotgun', {}, BARE, 8],
  ['shotgun', { round: 'SL' }, SKEIN, 30],
])('%s, %o, against %o does %i', (id, more, target, through) => {
  expect(damageOf(hit(id, more), target).through).toBe(through);
});

test('combat armour stops slugs and piercing rounds less often, and never stops a blast', () => {
  const chances = [{}, { round: 'SL' }, { round: 'SL', option: 'AP' }].map((more) =>
    stopChance(hit('shotgun', more), ARMOUR),
  );
  expect(chances).toEqual([60, 35, 17]);
  const strikes = odds((dice) => strike(hit('10mm-auto-rifle', { option: 'HE' }), ARMOUR, dice));
  expect(meanOf(strikes, ({ through }) => through)).toBeCloseTo(5 + 0.4 * 8);
});

test('poison needs a green result and a way in', () => {
  const poisons = (colour, stopped) => damageOf(hit('needler-i', { poisoned: true, colour }), ARMOUR, stopped).poisons;
  expect([poisons('green', false), poisons('weaker', false), poisons('red', true)]).toEqual([true, false, false]);
});

test('only legal ammunition is ever loaded', () => {
  expect(optionsFor(ammunitionFor(weaponById('needler-i')).round).map(({ id }) => id)).toEqual(['plain', 'AP']);
  expect(ammunitionFor(weaponById('5mm-revolver'), { round: 'GPC', option: 'HE', poisoned: true })).toMatchObject({
    round: { id: 'GP', calibre: 5 },
    option: { id: 'HE' },
    poisoned: false,
  });
  expect(ammunitionFor(weaponById('musket'))).toBeUndefined();
});

test('any hit on any defence does whole, non-negative damage', () => {
  const ids = (items) => fc.constantFrom(...items.map(({ id }) => id));
  const choices = fc.record({
    round: ids(ROUNDS),
    option: ids(OPTIONS),
    colour: ids(COLOURS),
    share: fc.nat(100),
    seu: fc.nat(30),
  });
  fc.assert(
    fc.property(ids(WEAPONS), choices, fc.nat(100), fc.boolean(), (id, more, absorbs, stopped) => {
      for (const { id: defence } of defencesAgainst(weaponById(id))) {
        const { through } = damageOf(hit(id, more), { defence, absorbs, armour: 50 }, stopped);
        expect(Number.isInteger(through) && through >= 0).toBe(true);
      }
    }),
  );
});

test('30 rounds of 10mm caseless with uranium cores weigh 1.8 kg and cost 14.40', () => {
  const { mass, cost } = price({ weapon: '10mm-auto-rifle', round: 'GPC', option: 'DUC', rounds: 30 });
  expect(mass).toBeCloseTo(5.5 + 1.8);
  expect(cost).toBeCloseTo(450 + 14.4);
});

test('poison, belt feed and atomic cells are priced', () => {
  expect(roundBill(ammunitionFor(weaponById('needler-i'), { poisoned: true }), 3).cost).toBe(10);
  expect(['5mm-auto-rifle', '5mm-smg'].map((weapon) => price({ weapon, belt: true }).cost)).toEqual([330, 200]);
  expect(price({ weapon: 'laser-ke-1000', reloads: 2, reloadMass: 1, reloadCost: 100, atomic: true })).toMatchObject({
    mass: 5,
    cost: 2600,
  });
  expect([shotsFrom(weaponById('laser-ke-1000'), 3, 20), shotsFrom(weaponById('rafflur-m-1'), 3, 20)]).toEqual([6, 1]);
});

test('800 Cr and 3 kg, built above its level', () => {
  const item = { cost: 800, mass: 3 };
  expect([1, 2, 3].map((levels) => builtAbove(item, levels))).toEqual([
    { cost: 600, mass: 2.25 },
    { cost: 450, mass: 1.6875 },
    { cost: 400, mass: 1.5 },
  ]);
  expect(builtAbove(item, 3, 90)).toEqual({ cost: 80, mass: 1.5 });
});

test('a gridsuit wears out and melts, and a simp screen pays for part of 5 points', () => {
  expect(gridsuitRound({ absorption: 30, held: 160 })).toEqual({ absorption: 27, held: 160 });
  expect(gridsuitRound({ absorption: 3, held: 160 }).meltdown).toBe(60);
  expect(simpScreenSeu(11)).toBe(3);
});
