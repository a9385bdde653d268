import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeFormula } from '../../src/dice/formula.ts';
import { chanceOf, meanOf, odds } from '../../src/dice/odds.ts';
import { levelTerm } from '../../src/rules/core/skill-roll.ts';
import {
  endRound,
  levelAfter,
  passRounds,
  takeDamage,
  unhurtVictim,
  withTotals,
  woundedTo,
} from '../../src/rules/wounds/damage.ts';
import { burnLocation, expose, exposureOdds, roundsToReach } from '../../src/rules/wounds/exposure.ts';
import { canTryFirstAid, firstAid, firstAidTerms, rescueChance, triesLeft } from '../../src/rules/wounds/first-aid.ts';
import { collisionDamage, fallDamage, hazardDamage } from '../../src/rules/wounds/hazards.ts';
import { recovery, stunHours } from '../../src/rules/wounds/healing.ts';
import { conditionOf, describeHealth, hitPointsLeft, woundOf, woundTerm } from '../../src/rules/wounds/health.ts';
import { hitPoints, WOUND_LEVELS, writeDamageSpan, writeHitPoints } from '../../src/rules/wounds/hit-points.ts';
import { percent } from '../../src/text/format.ts';
import { withFaces, withSeed } from '../support/dice.ts';

const at = (st, left) => woundedTo(left, st);
const hit = (victim, harm, ...faces) => ({
  ...victim,
  health: withFaces((dice) => takeDamage(victim, harm, dice), ...faces).health,
});
const after = (rounds, victim) => passRounds(victim, rounds);
const medic = (level, eases) => ({ terms: [levelTerm(level)], eases });
const treat = (patient, face, level = 7) => ({
  ...patient,
  health: withFaces((dice) => firstAid(medic(level), patient, dice), face).health,
});

describe('the wound track', () => {
  test.each([
    [3, '6/3/-2', '1 to 2', '3 to 5', '6 to 8', '9 or more', 2],
    [4, '8/4/-2', '1 to 3', '4 to 7', '8 to 10', '11 or more', 2],
    [5, '10/5/-3', '1 to 4', '5 to 9', '10 to 13', '14 or more', 3],
    [6, '12/6/-3', '1 to 5', '6 to 11', '12 to 15', '16 or more', 3],
    [7, '14/7/-4', '1 to 6', '7 to 13', '14 to 18', '19 or more', 4],
  ])('Strength %i is %s', (st, track, flesh, badly, fatal, dead, tries) => {
    expect(writeHitPoints(st)).toBe(track);
    const spans = ['flesh', 'badly-wounded', 'potentially-fatal', 'dead'].map((id) => writeDamageSpan(id, st));
    expect(spans).toEqual([flesh, badly, fatal, dead]);
    expect(triesLeft(after(1, at(st, 0)))).toHaveLength(tries);
  });

  test('the worse penalty replaces the lesser', () => {
    expect([10, 9, 6, 5, 1].map((left) => woundTerm(at(5, left)).value)).toEqual([0, -2, -2, -4, -4]);
  });

  test('rubbing out damage stops the clocks that it started', () => {
    expect(withTotals(at(5, -4), { damage: 12 }).diesIn).toBe(5);
    expect(withTotals(at(5, -1), { damage: 3 })).toEqual({ damage: 3, stun: 0 });
    expect(conditionOf({ st: 5, health: withTotals(after(6, at(5, 0)), { damage: 9 }) })).toBe('conscious');
  });
});

describe('consciousness', () => {
  test('is rolled unmodified after each hit that leaves a character Badly Wounded', () => {
    const standing = hit(unhurtVictim(5), { damage: 5 }, 5);
    expect(conditionOf(standing)).toBe('conscious');
    expect(describeHealth(hit(standing, { damage: 1 }, 6, 1, 2, 3, 4))).toBe(
      'Badly Wounded, unconscious: wakes in 10 rounds',
    );
  });

  test('uses Stamina where it is higher', () => {
    expect(conditionOf(hit(unhurtVictim(5, 6), { damage: 5 }, 6))).toBe('conscious');
  });

  test('is not rolled for a Flesh Wound, a hit that does nothing, or someone already out', () => {
    expect(hit(unhurtVictim(5), { damage: 4 }).health).toEqual({ damage: 4, stun: 0 });
    expect(hit(at(5, 3), { damage: 0 }).health).toEqual({ damage: 7, stun: 0 });
    expect(hit(hit(at(5, 4), { damage: 1 }, 12, 1, 1, 1, 1), { damage: 1 }).health.outFor).toBe(4);
  });

  test('returns after the rounds rolled, with the penalty still in force', () => {
    const out = hit(unhurtVictim(5), { damage: 6 }, 12, 1, 1, 1, 1);
    expect(conditionOf(after(4, out))).toBe('unconscious');
    expect(conditionOf(after(5, out))).toBe('conscious');
    expect(woundTerm(after(5, out)).value).toBe(-4);
  });
});

describe('stun', () => {
  test('knocks out at 0 with no roll, never kills, and leaves 1 hit point on waking', () => {
    const out = hit(at(5, 8), { damage: 40, stun: true }, 1, 1, 1, 1);
    expect(describeHealth(out)).toContain('Badly Wounded, unconscious');
    expect(after(5, out).health).toEqual({ damage: 2, stun: 7 });
    expect(stunHours(7)).toBe(4);
  });

  test('adds to real damage for the penalty, but not for dying', () => {
    const dazed = hit(unhurtVictim(5), { damage: 4, stun: true });
    expect(levelAfter(dazed, { damage: 1 }).id).toBe('badly-wounded');
    expect(conditionOf(hit(dazed, { damage: 9 }, 1, 1, 1, 1))).toBe('unconscious');
    expect(levelAfter(dazed, { damage: 10 }).id).toBe('potentially-fatal');
  });
});

describe('the death clock and first aid', () => {
  test('death comes at the end of the round that is Strength rounds after the wound', () => {
    expect(describeHealth(after(5, at(5, 0)))).toBe('Potentially Fatal: dies as this round ends');
    expect(conditionOf(after(6, at(5, 0)))).toBe('dead');
  });

  test('Medicine 7 needs 5 for a patient on −2, and restores nothing', () => {
    const saved = treat(at(5, -2), 5);
    expect([conditionOf(after(20, saved)), hitPointsLeft(saved)]).toEqual(['stabilised', -2]);
    expect(conditionOf(treat(at(5, -2), 6))).toBe('dying');
  });

  test('a failure may be retried two rounds later', () => {
    const failed = treat(at(5, -2), 6);
    expect([0, 1, 2].map((rounds) => canTryFirstAid(after(rounds, failed)))).toEqual([false, false, true]);
  });

  test('fresh damage restarts a stopped clock and leaves a running one alone; stun does neither', () => {
    const saved = treat(after(3, at(5, 0)), 1);
    expect(hit(saved, { damage: 1 }).health.diesIn).toBe(5);
    expect(conditionOf(hit(saved, { damage: 5, stun: true }))).toBe('stabilised');
    expect(hit(after(3, at(5, 0)), { damage: 1 }).health.diesIn).toBe(2);
  });

  test('first aid wakes someone who was knocked out', () => {
    expect(conditionOf(treat(hit(unhurtVictim(5), { damage: 6 }, 12, 9, 9, 9, 9), 7))).toBe('conscious');
  });

  test.each([
    [0, 1, 2],
    [0, 2, 5],
    [-2, 1, 2],
    [-2, 2, 4],
    [-3, 1, 1],
    [-3, 2, 3],
  ])('on %i hit points, gear that eases by %i levels adds %i', (left, eases, gain) => {
    expect(firstAidTerms(medic(5, eases), at(5, left)).at(-1).value).toBe(gain);
  });

  test.each([
    [3, ['57.8%', '42.1%', '23.0%', '0.0%']],
    [5, ['80.2%', '70.4%', '57.8%', '42.1%']],
    [7, ['92.8%', '87.5%', '80.2%', '70.4%']],
    [8, ['96.3%', '92.8%', '87.5%', '80.2%']],
  ])('the chance that level %i saves a patient of Strength 5', (level, chances) => {
    expect([0, -1, -2, -3].map((left) => percent(rescueChance(medic(level), after(1, at(5, left)))))).toEqual(chances);
  });
});

describe('hazards', () => {
  test('falls and collisions count whole steps', () => {
    expect([3, 5.9, 12].map((metres) => writeFormula(fallDamage(metres)))).toEqual(['1D6', '1D6', '1D6+9']);
    expect([19, 2000].map((kph) => writeFormula(collisionDamage(kph)))).toEqual(['1D6', '200D6']);
    expect(withFaces((dice) => hazardDamage({ kind: 'falling', metres: 2.9 }, dice))).toBe(0);
    expect(withFaces((dice) => hazardDamage({ kind: 'collision', kph: 9 }, dice))).toBe(0);
  });

  test('an engulfing fire rolls a die for the number of dice', () => {
    const engulfed = (dice) => hazardDamage({ kind: 'burning', engulfed: true }, dice);
    expect(withFaces(engulfed, 3, 6, 1, 4)).toBe(11);
    expect(meanOf(odds(engulfed), (damage) => damage)).toBeCloseTo(12.25);
    expect(withFaces((dice) => hazardDamage({ kind: 'burning', engulfed: false }, dice), 4)).toBe(4);
  });

  test('suffocation does 3 a round', () => {
    expect(withFaces((dice) => hazardDamage({ kind: 'suffocation' }, dice))).toBe(3);
    expect(['badly-wounded', 'potentially-fatal', 'dead'].map((id) => roundsToReach(id, 5))).toEqual([2, 4, 5]);
  });

  test('each burn is also a hit location', () => {
    expect([1, 2, 3, 5, 6].map((face) => burnLocation(face).id)).toEqual(['arm', 'leg', 'torso', 'torso', 'head']);
  });

  test('exposure goes on round by round, and stops at death', () => {
    const fire = { kind: 'burning', engulfed: false };
    const burnt = withFaces((dice) => expose(unhurtVictim(5), fire, 9, dice), 4, 6, 1, 3);
    expect([burnt.damages, conditionOf(burnt.victim)]).toEqual([[4, 6, 1, 3], 'dead']);
  });

  test('the odds of exposure agree with brute force', () => {
    const fire = { kind: 'burning', engulfed: false };
    const victim = unhurtVictim(3, 12);
    const brute = odds((dice) => woundOf(expose(victim, fire, 3, dice).victim));
    for (const level of WOUND_LEVELS) {
      const is = (each) => each === level;
      expect(chanceOf(exposureOdds(victim, fire, 3), is)).toBeCloseTo(chanceOf(brute, is), 10);
    }
  });
});

describe('recovery', () => {
  test.each([
    [3, 5, 11, 15, 29, 18],
    [4, 6, 15, 18, 32, 22],
    [5, 7, 19, 21, 42, 26],
    [6, 8, 23, 24, 45, 30],
    [7, 9, 27, 27, 55, 34],
  ])('days in hospital at Strength %i', (st, ...expected) => {
    const days = (left, rules = {}) => recovery(at(st, left), 'hospital', rules).days;
    expect([days(st), days(1), days(0), days(hitPoints(st).lowest), days(0, { slowRecovery: true })]).toEqual(expected);
  });

  test.each([
    [6, 'none', 12, 'healed'],
    [5, 'none', 10, 'dying'],
    [-1, 'none', 2, 'dying'],
    [-3, 'none', 2, 'dead'],
    [5, 'portable', 0, 'held'],
    [9, 'portable', 3, 'healed'],
    [-4, 'hospital', 0, 'dead'],
  ])('from %i hit points with care "%s": %i days, then %s', (left, care, days, ending) => {
    expect(recovery(at(5, left), care, {})).toMatchObject({ days, ending });
  });
});

test('no run of hits, rounds and first aid reaches an impossible state or raises the dead', () => {
  const event = fc.oneof(
    fc.record({ damage: fc.nat(8), stun: fc.boolean() }),
    fc.constantFrom('round', 'round', 'aid'),
  );
  const step = (victim, what, dice) => {
    if (what === 'round') return endRound(victim);
    return (what === 'aid' ? firstAid(medic(5), victim, dice) : takeDamage(victim, what, dice)).health;
  };
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), fc.array(event, { size: 'medium' }), fc.nat(), (st, events, seed) => {
      let victim = unhurtVictim(st);
      for (const [index, what] of events.entries()) {
        const before = victim;
        victim = { ...victim, health: withSeed((dice) => step(before, what, dice), seed + index) };
        const { health } = victim;
        const condition = conditionOf(victim);
        expect(JSON.parse(JSON.stringify(health))).toStrictEqual(health);
        expect(Object.values(health).every((value) => value >= 0)).toBe(true);
        expect(health.damage).toBeGreaterThanOrEqual(before.health.damage);
        expect('outFor' in health).toBe(condition === 'unconscious');
        expect('diesIn' in health).toBe(condition === 'dying');
        if (conditionOf(before) === 'dead') expect(condition).toBe('dead');
      }
    }),
  );
});
