import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceOf, odds } from '../../src/dice/odds.ts';
import { totalOf } from '../../src/dice/working.ts';
import { averageHand } from '../../src/rules/starships/crew.ts';
import { criticalHit } from '../../src/rules/starships/critical-hit.ts';
import { rollOnTable, rowChances } from '../../src/rules/starships/critical-table.ts';
import { spreadEvenly } from '../../src/rules/starships/design.ts';
import { FACING_IDS } from '../../src/rules/starships/facings.ts';
import { armourToStop, penetrationOdds } from '../../src/rules/starships/penetration.ts';
import { defences, defend } from '../../src/rules/starships/ship-defence.ts';
import { describeDamage, describeStrike } from '../../src/rules/starships/ship-reports.ts';
import { shipWeapon } from '../../src/rules/starships/ship-weapons.ts';
import { aim, fire, flyOn, shotAt } from '../../src/rules/starships/shot.ts';
import { bareHull } from '../../src/rules/starships/starship.ts';
import { GUNBOAT, STOCK_SHIPS } from '../../src/rules/starships/stock-ships.ts';
import { shotOdds, strike } from '../../src/rules/starships/strike.ts';
import {
  accelerationOf,
  bearing,
  commission,
  dutyTerms,
  endShipRound,
  topSpeedOf,
} from '../../src/rules/starships/vessel.ts';
import { percent } from '../../src/text/format.ts';
import { withFaces, withSeed } from '../support/dice.ts';

const crew = [averageHand('Helmsman', 6), averageHand('Gunner', 7)];
const ship = (length, ...weapons) =>
  commission(
    { ...spreadEvenly(bareHull(length)), weapons: weapons.map(([weapon, facing]) => ({ weapon, facing, count: 1 })) },
    crew,
  );
const mozart = ship(300, ['heavy-laser', 'fore'], ['heavy-laser', 'aft'], ['guided-missile', 'fore']);
const blackwing = ship(60, ['light-laser', 'port'], ['rapid-fire-cannon', 'port'], ['light-laser', 'fore']);
const order = (mount, distance) => ({ mount, gunner: 1, distance });
const struck = (target, shot, facing, ...faces) =>
  withFaces((dice) => strike(target, shot, facing, {}, dice), ...faces);
const critical = (target, facing, ...faces) => withFaces((dice) => criticalHit(target, facing, {}, dice), ...faces);
const level = (vessel, duty) => totalOf(dutyTerms(vessel, vessel.crew[duty === 'helm' ? 0 : 1], duty));
const rounds = (vessel, count) => (count > 0 ? rounds(endShipRound(vessel), count - 1) : vessel);
const tenths = (chance) => Number.parseFloat(percent(chance));

describe('the Mozart and the Blackwing', () => {
  test('only the weapons that face the enemy bear', () => {
    expect(bearing(mozart, 'fore')).toEqual([0, 2]);
    expect(bearing(blackwing, 'port')).toEqual([0, 1]);
    expect(bearing(blackwing, 'underside')).toEqual([]);
  });

  test('their fight, from the first long shot to the break-up', () => {
    const first = withFaces((dice) => fire(mozart, blackwing, order(0, 9000), {}, dice), 6);
    expect(first.roll.target).toBe(6);
    expect(bearing(first.attacker, 'fore')).toEqual([2]);
    expect(struck(blackwing, first.shot, 'port', 6)).toMatchObject({ avoided: true, vessel: blackwing });

    const reply = withFaces((dice) => fire(blackwing, mozart, order(0, 4000), {}, dice), 7);
    expect(struck(mozart, reply.shot, 'fore', 7, 6).vessel.hull).toBe(35);

    const second = withFaces((dice) => fire(endShipRound(first.attacker), blackwing, order(0, 4000), {}, dice), 8);
    const holed = struck(blackwing, second.shot, 'port', 3, 2).vessel;
    expect(holed).toMatchObject({ hull: 4, faults: { sensors: 1 } });
    expect([level(holed, 'guns'), level(endShipRound(holed), 'guns')]).toEqual([5, 4]);

    const last = struck(endShipRound(holed), second.shot, 'port', 6, 3, 1, 1);
    expect(last).toMatchObject({ criticals: [], vessel: { hull: 0, fate: { kind: 'breaking-up', roundsLeft: 2 } } });
    expect(describeStrike(last).at(-1)).toBe('Breaking up: 2 rounds to abandon ship.');
    expect(bearing(last.vessel, 'port')).toEqual([]);
    expect([2, 3].map((count) => rounds(last.vessel, count).fate.kind)).toEqual(['breaking-up', 'broken-up']);
  });
});

describe('firing', () => {
  test('a shot out of reach spends nothing', () => {
    expect(aim(mozart, blackwing, order(0, 32_000), {}).shot.level).toBe(4);
    expect(withFaces((dice) => fire(mozart, blackwing, order(0, 32_001), {}, dice))).toEqual({ attacker: mozart });
  });

  test('a missile is gone even if it misses', () => {
    const { attacker, shot } = withFaces((dice) => fire(mozart, blackwing, order(2, 100), {}, dice), 12);
    expect(shot).toBeUndefined();
    expect(bearing(endShipRound(attacker), 'fore')).toEqual([0]);
  });

  test('missiles fly a round for each level, and the rest strike at once', () => {
    expect([1, 2, 3, 4].map((each) => shotAt('one-shot-missile', each).roundsLeft)).toEqual([0, 1, 2, 3]);
    expect(flyOn(shotAt('guided-missile', 2)).roundsLeft).toBe(0);
    expect(shotAt('rapid-fire-cannon', 4).roundsLeft).toBe(0);
  });

  test('the size bonus is a house rule', () => {
    const target = (rules) => totalOf(aim(mozart, blackwing, order(0, 8000), rules).terms);
    expect([target({}), target({ shipSizeBonus: true })]).toEqual([7, 17]);
  });
});

describe('defences', () => {
  const average = commission(bareHull());
  const avoids = (weapon, rules = {}) =>
    [1, 2, 3, 4].map((each) =>
      tenths(
        chanceOf(
          odds((dice) => defend(average, shotAt(weapon, each), rules, dice)),
          ({ avoided }) => avoided,
        ),
      ),
    );

  test('a laser', () => expect(avoids('heavy-laser')).toEqual([0, 41.7, 41.7, 41.7]));
  test('an unguided missile', () => expect(avoids('one-shot-missile')).toEqual([0, 75, 91.7, 100]));
  test('a guided missile', () => expect(avoids('guided-missile')).toEqual([33.3, 41.7, 50, 58.3]));
  test('a guided missile that may be dodged', () =>
    expect(avoids('guided-missile', { dodgeGuidedMissiles: true })).toEqual([33.3, 66, 70.8, 75.7]));
  test('an unconscious helmsman cannot dodge', () => {
    const adrift = commission(bareHull(), [{ ...crew[0], health: { damage: 6, stun: 0, outFor: 9 } }]);
    expect(defences(adrift, shotAt('light-laser', 3), {})).toEqual([]);
  });
});

describe('damage', () => {
  test.each([
    ['rapid-fire-cannon', [33.3, 16.7, 0, 0, 0, 0, 0, 0, 0]],
    ['light-laser', [66.7, 50, 33.3, 16.7, 0, 0, 0, 0, 0]],
    ['armour-piercing-missile', [66.7, 50, 50, 33.3, 33.3, 16.7, 16.7, 0, 0]],
    ['one-shot-missile', [100, 83.3, 66.7, 50, 33.3, 16.7, 0, 0, 0]],
    ['heavy-laser', [100, 100, 100, 83.3, 66.7, 50, 33.3, 16.7, 0]],
    ['guided-missile', [100, 100, 100, 83.3, 66.7, 50, 33.3, 16.7, 0]],
  ])('criticals from a %s, by armour', (id, chances) => {
    expect(chances.map((_, armour) => tenths(penetrationOdds(shipWeapon(id), armour).critical))).toEqual(chances);
    expect(armourToStop(shipWeapon(id), 'critical')).toBe(chances.indexOf(0));
  });

  test('full, even armour keeps every critical from a ship over 100 m, and not from one of 100', () => {
    const risk = (length) => penetrationOdds(shipWeapon('heavy-laser'), ship(length).armour.aft).critical;
    expect([100, 101, 300].map((length) => tenths(risk(length)))).toEqual([33.3, 0, 0]);
  });

  test('armour-piercing beats the one-shot from armour 6, and the guided from 10', () => {
    const mean = (id, armour) => penetrationOdds(shipWeapon(id), armour).mean;
    const from = (id) =>
      Array.from({ length: 17 }, (_, at) => at).find((at) => mean('armour-piercing-missile', at) > mean(id, at) + 1e-9);
    expect([from('one-shot-missile'), from('guided-missile')]).toEqual([6, 10]);
  });

  test('a 30 m ship survives a critical only on exactly 9', () => {
    const shot = shotAt('light-laser', 1);
    expect(struck(commission(bareHull()), shot, 'fore', 3, 12).vessel).toMatchObject({ hull: 1 });
    expect(struck(commission(bareHull()), shot, 'fore', 4, 2).vessel.fate).toEqual({ kind: 'exploded' });
  });

  test('exactly half hull is not under half', () =>
    expect([5, 4].map((hull) => endShipRound({ ...commission(bareHull()), hull }).battered)).toEqual([false, true]));

  test('antimatter rolls nothing', () =>
    expect(struck(mozart, shotAt('antimatter-warhead', 1), 'fore').vessel.fate).toEqual({ kind: 'exploded' }));
});

describe('critical hits', () => {
  test.each([
    ['aft', [3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0]],
    ['port', [0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3]],
    ['starboard', [0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3]],
    ['upper', [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 4]],
    ['underside', [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 4]],
    ['fore', [0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 5]],
  ])('ways to each row from %s', (facing, ways) =>
    expect(rowChances(facing, {}).map((chance) => Math.round(chance * 12))).toEqual(ways),
  );

  test('a total off the table takes the nearest row, or by house rule is rolled again', () => {
    const row = (facing, rules, ...faces) => withFaces((dice) => rollOnTable(facing, rules, dice), ...faces).number;
    expect([row('aft', {}, 1), row('fore', {}, 12), row('fore', { rerollCriticals: true }, 12, 9, 2)]).toEqual([
      1, 12, 6,
    ]);
  });

  test.each([
    ['port', [6], 'Critical: 6 rolled + 2 port = 8, hull.'],
    ['aft', [1, 4, 5], 'Critical: 1 rolled − 2 aft = −1, read as 1, engine.'],
  ])('a report shows how the %s facing moved the roll', (facing, faces, opening) => {
    const hit = { tries: [], penetration: { terms: [] }, ...critical(blackwing, facing, ...faces) };
    expect(describeStrike(hit)[0]).toContain(opening);
  });

  test('engine hits take a third of what is left', () => {
    const { vessel, criticals } = critical(blackwing, 'aft', 1, 4, 5);
    expect(criticals[0].outcome).toContain('4 days and 5,000 credits');
    const twice = critical(vessel, 'aft', 3, 1, 1).vessel;
    expect([accelerationOf(vessel), topSpeedOf(vessel), accelerationOf(twice)]).toEqual([40_000, 4_000_000, 26_667]);
  });

  test('thrusters and gravity stack, and last', () => {
    const hit = rounds(
      [4, 4, 8].reduce((vessel, face) => critical(vessel, 'aft', face).vessel, blackwing),
      20,
    );
    expect([level(hit, 'helm'), level(hit, 'guns')]).toEqual([0, 5]);
    expect(describeDamage(hit)).toEqual([
      'Damaged thrusters: −4 to manoeuvres',
      'Damaged gravity: −2 to physical rolls',
    ]);
  });

  test('dizziness lasts the next four rounds', () => {
    const { vessel } = critical(blackwing, 'port', 1, 10, 11);
    expect(level(vessel, 'helm')).toBe(6);
    expect([0, 4, 5].map((count) => level(rounds(vessel, count), 'guns'))).toEqual([5, 5, 7]);
  });

  test('a bridge hit wounds those who fail', () => {
    const { vessel } = critical(blackwing, 'fore', 1, 5, 6, 3);
    expect([level(vessel, 'helm'), level(vessel, 'guns')]).toEqual([6, 5]);
  });

  test('a weapon is chosen at random from those that work, and then armour goes', () => {
    const one = critical(blackwing, 'port', 7, 2).vessel;
    expect(bearing(one, 'port')).toEqual([0]);
    const none = critical(one, 'port', 7).vessel;
    expect([bearing(none, 'port'), none.armour.port, critical(none, 'port', 7).vessel.armour.port]).toEqual([[], 4, 3]);
  });

  test('a second 11 voids only itself', () => {
    const { vessel, criticals } = critical(blackwing, 'port', 9, 9, 5);
    expect(criticals.map(({ number }) => number)).toEqual([11, 11, 7]);
    expect(vessel.armour.port).toBe(3);
  });

  test('the extra hull can finish a ship', () =>
    expect(struck({ ...blackwing, hull: 10 }, shotAt('heavy-laser', 1), 'port', 3, 6, 4).vessel.fate).toEqual({
      kind: 'exploded',
    }));
});

test('the odds of a shot match a walk through every die', () => {
  // Too strong to be knocked out, which would add thousands of branches.
  const target = { ...blackwing, crew: [{ ...crew[0], st: 20 }], hull: 11 };
  const aimed = aim(mozart, target, order(0, 4000), {});
  const whole = odds((dice) => strike(target, aimed.shot, 'port', {}, dice));
  const share = (holds) => (8 / 12) * chanceOf(whole, holds);
  const quick = shotOdds(aimed, target, 'port', {});
  expect(quick.damages).toBeCloseTo(
    share(({ vessel }) => vessel.hull < 11),
    9,
  );
  expect(quick.critical).toBeCloseTo(
    share(({ criticals }) => criticals.length > 0),
    9,
  );
  expect(quick.destroys).toBeCloseTo(
    share(({ vessel }) => vessel.fate !== undefined),
    9,
  );
});

test('any run of shots leaves a possible ship, in plain JSON', () => {
  const volley = fc.array(fc.tuple(fc.nat(8), fc.constantFrom(...FACING_IDS), fc.nat(9000), fc.nat()), {
    maxLength: 12,
  });
  fc.assert(
    fc.property(fc.constantFrom(...STOCK_SHIPS), volley, (stock, shots) => {
      let target = commission(stock.ship);
      for (const [mount, facing, distance, seed] of shots) {
        const aimed = aim(commission(GUNBOAT), target, order(mount, distance), {});
        if (aimed) target = endShipRound(withSeed((dice) => strike(target, aimed.shot, facing, {}, dice), seed).vessel);
        expect(Math.min(target.hull, ...Object.values(target.armour))).toBeGreaterThanOrEqual(0);
        expect(target.fate !== undefined).toBe(target.hull === 0);
        expect(JSON.parse(JSON.stringify(target))).toEqual(target);
      }
    }),
  );
});
