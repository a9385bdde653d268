import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceOf, odds } from '../../src/dice/odds.ts';
import { totalOf, writeWorking } from '../../src/dice/working.ts';
import { READY_MADE } from '../../src/rules/character/ready-made.ts';
import { attackOn, resolveAttack } from '../../src/rules/combat/attack.ts';
import { attackOdds, oddsAgainst } from '../../src/rules/combat/attack-odds.ts';
import { attackProblems } from '../../src/rules/combat/attack-problems.ts';
import { defencePool } from '../../src/rules/combat/defence.ts';
import { attackLevel, quickFighter } from '../../src/rules/combat/fighter.ts';
import { fighterOf } from '../../src/rules/combat/fighter-of.ts';
import { firstTurnChances } from '../../src/rules/combat/first-turn.ts';
import {
  afterAiming,
  afterAttacking,
  afterBeingAttacked,
  afterDefence,
  afterReloading,
  afterTurn,
  debtOnOtherRolls,
  FRESH_FOOTING,
  shotsLeft,
  weaponState,
} from '../../src/rules/combat/footing.ts';
import { rollLocation } from '../../src/rules/combat/hit-location.ts';
import { heavyClub, longBlade, thrown } from '../../src/rules/combat/improvised.ts';
import { joinInitiative, rollInitiative } from '../../src/rules/combat/initiative.ts';
import { bandEnds, rangeAt, throughScope } from '../../src/rules/combat/range.ts';
import { rollScatter } from '../../src/rules/combat/scatter.ts';
import { coverModifier, sizeModifier } from '../../src/rules/combat/situation.ts';
import { toHitTerms } from '../../src/rules/combat/to-hit.ts';
import { damageFormula, licencePrice, WEAPONS, weapon } from '../../src/rules/combat/weapons.ts';
import { winChance } from '../../src/rules/core/opposed-roll.ts';
import { levelTerm } from '../../src/rules/core/skill-roll.ts';
import { canAct, woundOf } from '../../src/rules/wounds/health.ts';
import { withFaces, withSeed } from '../support/dice.ts';

const sara = quickFighter('Sara', 6, 5, { skills: { brawling: 7 } });
const jordan = quickFighter('Jordan', 5, 5, { skills: { brawling: 6, melee: 5 } });
const gunner = quickFighter('Gunner', 5, 5, { skills: { 'small-arms': 7 } });
const [fist, club] = [weapon('unarmed'), weapon('club')];
const needs = (attack, shot = 0) => totalOf(toHitTerms(attack, shot));
const resolve = (attack, ...faces) => withFaces((dice) => resolveAttack(attack, dice), ...faces);
const shoot = (id, rest = {}) => attackOn(gunner, weapon(id), jordan, { distance: weapon(id).range * 2, ...rest });
const names = (order) => order.map(({ who }) => who.name);

describe('initiative', () => {
  const agilities = { Bobby: 5, Mick: 4, Sara: 6, 'Pirate 1': 5, 'Pirate 2': 6, 'Pirate 3': 5 };
  const six = Object.entries(agilities).map(([name, agility]) => ({ name, agility }));
  const order = withFaces((dice) => rollInitiative(six, dice), 3, 2, 5, 2, 6, 3, 4, 1);

  test('the book’s six-way fight', () => {
    expect(names(order)).toEqual(['Pirate 2', 'Sara', 'Bobby', 'Pirate 3', 'Pirate 1', 'Mick']);
    expect(order.map(({ total }) => total)).toEqual([12, 11, 8, 8, 7, 6]);
  });

  test('two totals of 8 reroll until they part, and each gets a turn', () => {
    const tied = withFaces((dice) => rollInitiative([six[0], six[5]], dice), 3, 3, 2, 2, 1, 6);
    expect(tied.map(({ who, total, rerolls }) => [who.name, total, rerolls])).toEqual([
      ['Pirate 3', 8, [7, 11]],
      ['Bobby', 8, [7, 6]],
    ]);
  });

  test('a latecomer rolls off against each holder of the same total', () => {
    const joined = withFaces((dice) => joinInitiative(order, { name: 'Cop', agility: 5 }, dice), 3, 1, 6, 6, 1);
    expect(names(joined)).toEqual(['Pirate 2', 'Sara', 'Bobby', 'Cop', 'Pirate 3', 'Pirate 1', 'Mick']);
  });

  test('everyone gets exactly one turn, from the highest total down', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 3, max: 7 }), { maxLength: 30 }), fc.nat(), (levels, seed) => {
        const entrants = levels.map((agility, at) => ({ name: `${at}`, agility }));
        const rolled = withSeed((dice) => rollInitiative(entrants, dice), seed);
        expect(names(rolled).sort()).toEqual(entrants.map(({ name }) => name).sort());
        expect(rolled).toEqual(rolled.toSorted((a, b) => b.total - a.total));
      }),
    );
  });

  test('the chance of going first matches an opposed roll for two, and many rolls for six', () => {
    const side = (level) => ({ name: '', terms: [levelTerm(level)] });
    expect(firstTurnChances([six[2], six[1]])[0]).toBeCloseTo(winChance(side(6), side(4)), 12);
    const firsts = Array.from({ length: 6000 }, (_, seed) => withSeed((dice) => rollInitiative(six, dice), seed)[0]);
    firstTurnChances(six).forEach((chance, at) => {
      expect(firsts.filter(({ who }) => who === six[at]).length / firsts.length).toBeCloseTo(chance, 1.4);
    });
  });
});

describe('the bar fight', () => {
  test('an undefended punch that passes its roll hits', () => {
    const [{ roll, damage }] = resolve(attackOn(jordan, fist, sara), 6, 1, 3).strikes;
    expect([roll.success, damage.part, damage.damage]).toEqual([true, 'torso', 3]);
  });

  test.each([[[3]], [[2, 1, 1]]])('Sara parries with 4, and owes it whether or not the punch lands', (faces) => {
    const punch = attackOn(jordan, fist, sara, { defence: { kind: 'parry', points: 4 } });
    expect(needs(punch)).toBe(2);
    const { debt } = afterBeingAttacked(FRESH_FOOTING, resolve(punch, ...faces));
    expect(needs(attackOn(sara, fist, jordan, { debt }))).toBe(3);
  });

  test('a parry that brings the attacker to 0 is a certain miss', () => {
    expect(attackOdds(attackOn(jordan, fist, sara, { defence: { kind: 'parry', points: 6 } })).hit).toBe(0);
  });

  test('Sara dodges the barstool with half her Agility, however much she asks for', () => {
    expect(defencePool('dodge', sara, club, 1)).toBe(3);
    expect(needs(attackOn(jordan, club, sara, { defence: { kind: 'dodge', points: 6 } }))).toBe(2);
  });

  test('Bobby’s dodge of 5 counts against both shots', () => {
    const shots = shoot('slug-pistol', { attacks: 2, defence: { kind: 'dodge', points: 5 } });
    expect([needs(shots, 0), needs(shots, 1)]).toEqual([0, 0]);
  });

  test('Jordan parries two punches with the 4 points left to him', () => {
    expect(defencePool('parry', jordan, fist, 2)).toBe(4);
    const flurry = attackOn(sara, fist, jordan, { attacks: 2, defence: { kind: 'parry', points: 4 } });
    expect(writeWorking(toHitTerms(flurry))).toBe('7 Brawling − 2 for 2 actions − 4 parry = 1');
    const { strikes, health } = resolve(flurry, 9, 1, 2, 4);
    expect([strikes.length, health.damage]).toEqual([2, 4]);
  });

  test('a bottle over the head leaves him 2 below zero and dying', () => {
    const bottle = attackOn(sara, club, { ...jordan, health: { damage: 4, stun: 0 } });
    expect(resolve(bottle, 2, 6, 5).health).toEqual({ damage: 12, stun: 0, diesIn: 5 });
  });

  test('a fist or a cudgel may strike to stun', () => {
    expect([fist, club].flatMap((each) => attackProblems(attackOn(sara, each, jordan, { stun: true })))).toEqual([]);
  });

  test('someone without Melee has half their Agility, rounded up', () => {
    expect(attackLevel({ ...jordan, skills: {} }, 'melee')).toBe(3);
  });
});

describe('ranged attacks', () => {
  test('an R of 10 gives 10, 20, 40 and 80', () => expect(bandEnds(10)).toEqual([10, 20, 40, 80]));

  test('bands are cut evenly, with each edge in the nearer step', () => {
    const distances = [0, 5, 5.5, 15, 16, 30, 31, 37.5, 38, 60, 61, 120, 121];
    const modifiers = [3, 3, 2, 1, 0, 0, -1, -1, -2, -4, -5, -8, undefined];
    expect(distances.map((distance) => rangeAt(15, distance)?.modifier)).toEqual(modifiers);
  });

  test('a scope brings the target one band nearer and adds no reach', () => {
    const distances = [30, 31, 60, 120, 121, 240, 241];
    expect(distances.map((metres) => throughScope(30, metres)?.modifier)).toEqual([3, 3, 1, 0, -1, -4, undefined]);
  });

  test('only an infra-red scope on a rifle sees in the dark, and none sees through smoke', () => {
    const attacker = { ...gunner, scope: 'infra-red-rifle-scope' };
    expect(needs(shoot('slug-rifle', { attacker, dark: true }))).toBe(8);
    expect(needs(shoot('slug-rifle', { attacker, dark: true, smoke: true }))).toBe(5);
    expect(needs(shoot('slug-pistol', { attacker, dark: true }))).toBe(4);
  });

  test('every size and share of cover has one row', () => {
    const sizes = [0.9, 1, 1.4, 1.5, 2, 2.1, 3, 8, 8.1, 50];
    expect(sizes.map(sizeModifier)).toEqual([-4, -2, -2, 0, 0, 2, 2, 4, 8, 10]);
    expect([0, 24, 25, 60, 99].map(coverModifier)).toEqual([0, 0, -2, -3, -5]);
  });

  test('aim stops at +4, serves the first shot only, and is lost by running', () => {
    const aimed = shoot('slug-pistol', { aim: 6, attacks: 2 });
    expect([needs(aimed, 0), needs(aimed, 1), needs({ ...aimed, running: true })]).toEqual([9, 5, 3]);
  });

  test.each([
    [{ running: true }, -2],
    [{ targetRunning: true }, -2],
    [{ prone: true }, -1],
    [{ dark: true }, -3],
    [{ calledShot: 'left-arm' }, -5],
    [{ calledShot: 'right-leg' }, -5],
    [{ attacker: { ...gunner, health: { damage: 1, stun: 0 } } }, -2],
    [{ attacker: { ...gunner, health: { damage: gunner.st, stun: 0 } } }, -4],
  ])('each situation counts once, as the book’s table has it (%#)', (situation, modifier) => {
    expect(needs(shoot('slug-pistol', situation)) - needs(shoot('slug-pistol'))).toBe(modifier);
  });

  test('a sitting duck neither runs nor dodges', () => {
    const rest = { sittingDuck: true, targetRunning: true, defence: { kind: 'dodge', points: 5 } };
    expect(needs(shoot('slug-pistol', rest))).toBe(11);
  });

  test('a called shot skips the location roll, and a helmet takes off 3', () => {
    const target = { ...jordan, armour: ['head'] };
    const [{ roll, damage }] = resolve(shoot('slug-pistol', { calledShot: 'head', target }), 1, 2).strikes;
    expect(roll.target).toBe(1);
    expect(writeWorking(damage.terms)).toBe('2 rolled + 3 DV + 1 head − 3 armour = 3');
  });

  test('a laser halves a dodge and loses a die to smoke', () => {
    const laser = shoot('laser-pistol', { smoke: true, defence: { kind: 'dodge', points: 5 } });
    const { strikes, defence, health } = resolve(laser, 1, 1, 6, 1, 6);
    expect([strikes[0].roll.target, defence.points, strikes[0].damage.part]).toEqual([1, 5, 'right-arm']);
    expect([strikes[0].damage.damage, totalOf(strikes[0].damage.terms), health.damage]).toEqual([0, 0, 0]);
  });

  test.each([
    [shoot('slug-pistol', { distance: 121 }), 'reaches 120 m'],
    [shoot('slug-pistol', { cover: 100 }), 'total cover'],
    [shoot('slug-pistol', { attacker: jordan }), 'no Small Arms'],
    [shoot('bow', { attacks: 2 }), 'only 1 shot'],
    [shoot('plasma-pistol', { attacks: 7 }), '6 shots'],
    [shoot('plasma-pistol', { stun: true }), 'stun'],
    [attackOn(sara, heavyClub(5), jordan, { stun: true }), 'stun'],
  ])('an impossible attack says why (%#)', (attack, words) => {
    expect(attackProblems(attack).map(({ text }) => text)).toEqual([expect.stringContaining(words)]);
  });
});

describe('hit location', () => {
  test('a punch on a 6 is off the table, and is ruled a head hit', () => {
    expect(withFaces((dice) => rollLocation(true, {}, dice), 6)).toEqual({ part: 'head', total: 8, offTable: true });
  });

  test('the house rule rolls it again, so a quarter of blows find the head instead of half', () => {
    const heads = (rules) =>
      chanceOf(
        odds((dice) => rollLocation(true, rules, dice)),
        ({ part }) => part === 'head',
      );
    expect([heads({}), heads({ rerollHighBlows: true })]).toEqual([0.5, 0.25]);
  });
});

describe('weapons', () => {
  test('the book’s table', () => {
    const row = ({ damage, range, ammo, price }) => [damage.modifier, range, ammo, price].join(' ');
    expect(WEAPONS.slice(0, 12).map(row).join('|')).toBe(
      '-2   |1   15|0   5|3 15  25|2 10  50|3 15 12 350|4 30 25 700|4 20 10 800|5 40 20 1600|5 25 6 1100|5 50 12 2300|4 strength  200',
    );
    expect(['bow', 'laser-rifle', 'knife', 'grenade'].map((id) => licencePrice(weapon(id)))).toEqual([
      25,
      1600,
      undefined,
      undefined,
    ]);
  });

  test.each([
    [3, [-1, 1, 2]],
    [4, [0, 2, 3]],
    [5, [0, 2, 3]],
    [7, [1, 3, 4]],
  ])('punch, club and knife at ST %i', (st, dvs) => {
    expect([fist, club, weapon('knife')].map((each) => damageFormula(each, st).modifier)).toEqual(dvs);
  });

  test('long blades, heavy clubs and thrown things count whole steps', () => {
    const made = [longBlade(2.9), heavyClub(9), thrown(weapon('knife')), thrown(heavyClub(10))];
    expect(made.map((each) => damageFormula(each, 4).modifier)).toEqual([5, 3, 2, 3]);
  });

  test.each([
    ['slug-pistol', [12, 1], 1],
    ['slug-pistol', [12, 6, 4], 5],
    ['slug-pistol', [12, 3, 11, 11], undefined],
    ['laser-rifle', [12, 6], 2],
    ['laser-rifle', [12, 1, 11, 11], undefined],
    ['plasma-rifle', [12, 11, 2], 1],
    ['plasma-rifle', [12, 11, 3, 11, 5, 4], 4],
  ])('three shots from a %s on %j stop it for %s rounds', (id, faces, rounds) => {
    expect(resolve(shoot(id, { attacks: 3 }), ...faces).stoppage?.rounds).toBe(rounds);
  });
});

describe('grenades', () => {
  const lob = (id, rest = {}) => attackOn(sara, weapon(id), jordan, rest);

  test('scatter has four directions, and stops at the thrower’s feet', () => {
    const spots = [1, 2, 3, 4, 6].map((face) => withFaces((dice) => rollScatter(4, dice), 5, face));
    expect(spots.map(({ across, beyond }) => `${across},${beyond}`)).toEqual(['0,-4', '-5,0', '5,0', '0,5', '0,5']);
  });

  test('a miss by 6 m still catches the target, and a dive halves the damage and costs a turn', () => {
    const result = resolve(lob('grenade', { dives: true }), 12, 6, 2, 5, 5);
    expect(result.health.damage).toBe(4);
    expect(afterBeingAttacked(FRESH_FOOTING, result).busy).toBe(1);
  });

  test('the wound from one grenade hinders the dive from the next', () => {
    const { strikes, health } = resolve(lob('grenade', { attacks: 2, dives: true }), 1, 5, 1, 1, 4, 1, 1);
    expect(strikes.map(({ damage }) => damage.dive.target)).toEqual([5, 3]);
    expect(health.damage).toBe(2 + 5);
  });

  test('someone whom one grenade has knocked out cannot dive from the next', () => {
    const { strikes } = resolve(lob('grenade', { attacks: 2, dives: true }), 1, 12, 6, 1, 1);
    expect(strikes[1].damage.dive).toBeUndefined();
  });

  test('the odds of two grenades count the first wound against the second dive', () => {
    // Only two dives can leave a Flesh Wound, and only if both damage dice show 1.
    const { levels } = attackOdds(lob('grenade', { attacks: 2, dives: true }));
    expect(levels.flesh).toBeCloseTo((5 / 12) * (1 / 6) * (3 / 12) * (1 / 6), 12);
  });

  test('a stun grenade cannot kill, and a smoker does nothing', () => {
    expect(attackOdds(lob('stun-grenade', { attacks: 3 })).levels['badly-wounded']).toBeCloseTo(1, 12);
    expect(attackOdds(lob('smoke-grenade')).levels.unhurt).toBeCloseTo(1, 12);
  });
});

describe('from turn to turn', () => {
  const turns = (footing, n, rules = {}) => (n ? turns(afterTurn(footing, rules), n - 1, rules) : footing);
  const defended = [
    { kind: 'dodge', points: 2 },
    { kind: 'dodge', points: 3 },
    { kind: 'parry', points: 1 },
    { kind: 'parry', points: 1 },
  ].reduce(afterDefence, afterAiming(FRESH_FOOTING));

  test('a dodge is paid for once, parries add, and defending spoils an aim', () => {
    expect(defended).toMatchObject({ dodge: 3, debt: 5, aim: 0 });
    expect([debtOnOtherRolls(defended, {}).value, turns(defended, 1).debt]).toEqual([-5, 0]);
  });

  test('under the house rule the debt waits for an attack', () => {
    const rules = { defenceCostsAttackOnly: true };
    const punch = attackOn(sara, fist, jordan, { rules });
    const waiting = turns(defended, 2, rules);
    expect([debtOnOtherRolls(waiting, rules).value, waiting.debt]).toEqual([0, 5]);
    const struck = afterAttacking(waiting, punch, resolve(punch, 12));
    expect([struck.debt, turns(struck, 1, rules).debt]).toEqual([5, 0]);
  });

  test('an overheated laser misses two whole turns, and takes two to reload', () => {
    const shot = shoot('laser-pistol');
    const hot = afterAttacking(FRESH_FOOTING, shot, resolve(shot, 12, 6));
    expect([1, 2, 3].map((n) => weaponState(turns(hot, n), shot.weapon).idle > 0)).toEqual([true, true, false]);
    const loading = afterReloading(hot, shot.weapon);
    expect([shotsLeft(hot, shot.weapon), shotsLeft(loading, shot.weapon)]).toEqual([9, 10]);
    expect([1, 2].map((n) => turns(loading, n).busy)).toEqual([1, 0]);
  });
});

test('a character becomes a fighter that survives JSON', () => {
  const ines = fighterOf(
    READY_MADE.find(({ name }) => name.startsWith('Ines')),
    {},
  );
  expect(ines).toMatchObject({ ag: 7, st: 4, weapons: ['slug-pistol', 'knife'], skills: { 'small-arms': 7 } });
  expect(JSON.parse(JSON.stringify(ines))).toStrictEqual(ines);
});

describe('odds', () => {
  /** Walks the whole attack at once. Only the 4D12 of a knockout is cut short, or two shots would be millions of paths. */
  function bruteForce(attack) {
    const ends = odds(({ roll, sum }) => {
      const dice = { roll, sum: (count, sides) => (sides === 12 ? count : sum(count, sides)) };
      const { strikes, health, stoppage } = resolveAttack(attack, dice);
      const after = { st: attack.target.st, health };
      return {
        hit: strikes.some(({ roll }) => roll.success),
        level: woundOf(after).id,
        down: !canAct(after),
        stoppage,
      };
    });
    return (holds) => chanceOf(ends, holds);
  }

  test('a slug pistol at Medium range, worked by hand', () => {
    const { hit, levels } = attackOdds(shoot('slug-pistol', { distance: 20 }));
    expect(hit).toBeCloseTo(7 / 12, 12);
    expect(levels.flesh).toBeCloseTo((7 / 12) * (7 / 36), 12);
    expect(levels['potentially-fatal']).toBeCloseTo((7 / 12) * (1 / 36), 12);
  });

  test.each([
    shoot('laser-rifle', { smoke: true, target: { ...jordan, armour: ['left-leg', 'head'] } }),
    shoot('plasma-pistol', { attacks: 2, calledShot: 'head', aim: 2, modifier: 3 }),
    attackOn(sara, fist, { ...jordan, health: { damage: 2, stun: 1 } }, { attacks: 2, stun: true, debt: 3 }),
    attackOn(sara, weapon('grenade'), jordan, { dives: true, modifier: 5 }),
  ])('stepped odds match brute force (%#)', (attack) => {
    const [stepped, chance] = [attackOdds(attack), bruteForce(attack)];
    for (const key of ['hit', 'down', 'stoppage']) {
      expect(stepped[key]).toBeCloseTo(
        chance((end) => end[key]),
        9,
      );
    }
    for (const [id, each] of Object.entries(stepped.levels)) {
      expect(each).toBeCloseTo(
        chance(({ level }) => level === id),
        9,
      );
    }
  });

  test('sharing the work between weapons changes no figure', () => {
    const weigh = oddsAgainst(jordan);
    for (const each of WEAPONS) {
      const attack = attackOn(gunner, each, jordan, { attacks: 2 });
      expect(weigh(attack)).toEqual(attackOdds(attack));
    }
  });

  test('the wound levels of any attack total 1, and any roll ends on one that they allow', () => {
    const attacks = fc.record({
      weapon: fc.constantFrom(...WEAPONS),
      attacks: fc.integer({ min: 1, max: 4 }),
      modifier: fc.integer({ min: -5, max: 10 }),
      stun: fc.boolean(),
      smoke: fc.boolean(),
      target: fc.integer({ min: 3, max: 7 }).map((st) => quickFighter('Target', 5, st)),
    });
    fc.assert(
      fc.property(attacks, fc.nat(), (rest, seed) => {
        const attack = attackOn(gunner, fist, jordan, rest);
        const { levels } = attackOdds(attack);
        const { health } = withSeed((dice) => resolveAttack(attack, dice), seed);
        expect(Object.values(levels).reduce((a, b) => a + b)).toBeCloseTo(1, 9);
        expect(levels[woundOf({ st: rest.target.st, health }).id]).toBeGreaterThan(0);
      }),
      { numRuns: 40 },
    );
  });
});
