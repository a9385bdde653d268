import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { afterShots, reloaded, shotsInHand } from '../../src/rules/character/ammunition.ts';
import { CAREERS } from '../../src/rules/character/careers.ts';
import { BLANK_CHARACTER, kit, spend } from '../../src/rules/character/character.ts';
import { jumpMetres, throwMetres } from '../../src/rules/character/feats.ts';
import {
  enduranceLevel,
  medicineLevel,
  ownedSkills,
  skillLevel,
  usableLevel,
} from '../../src/rules/character/levels.ts';
import { skillProblems, statProblems } from '../../src/rules/character/problems.ts';
import { randomCharacter, spendTheRest } from '../../src/rules/character/random.ts';
import { READY_MADE } from '../../src/rules/character/ready-made.ts';
import { problemsOf } from '../../src/rules/character/review.ts';
import { untrainedRolls } from '../../src/rules/character/rollable.ts';
import { SKILLS } from '../../src/rules/character/skills.ts';
import {
  builtOtherwise,
  legalMoves,
  lowering,
  raising,
  rebuiltUnder,
  skillNamed,
  skillPointsLeft,
  withChoice,
} from '../../src/rules/character/spending.ts';
import { STATS } from '../../src/rules/character/stats.ts';
import { weapon } from '../../src/rules/combat/weapons.ts';
import { withSeed } from '../support/dice.ts';

const person = (stats = {}, rest = {}) => ({
  ...BLANK_CHARACTER,
  stats: { ag: 6, in: 5, pe: 5, st: 5, ...stats },
  ...rest,
});
const raise = (character, ...skills) =>
  skills.reduce((now, skill) => withChoice(now, raising(now, { skill }).to), character);
const faults = (character) => problemsOf(character).flatMap(({ text, unfinished }) => (unfinished ? [] : text));
const houseRules = fc.record({ dearStartingSkills: fc.boolean(), boughtMelee: fc.boolean() });

const LEVELS = [2, 3, 4, 5, 6, 7, 8];
const LEGAL_STATS = LEVELS.flatMap((ag) =>
  LEVELS.flatMap((brains) => LEVELS.flatMap((pe) => LEVELS.map((st) => ({ ag, in: brains, pe, st })))),
).filter((stats) => statProblems(person(stats)).length === 0);

describe('stats', () => {
  test('there are 80 legal lines, in seven shapes', () => {
    expect(LEGAL_STATS).toHaveLength(80);
    const shapes = new Set(LEGAL_STATS.map((stats) => Object.values(stats).sort().reverse().join('')));
    expect([...shapes].sort()).toEqual(['6555', '6654', '6663', '7554', '7644', '7653', '7743']);
  });

  test('every fault is named, and the unlock lifts them', () => {
    const giant = person({ st: 9, pe: 2 });
    expect(faults(giant)).toEqual([
      'Personality is 2, but a new character’s stats run from 3 to 7.',
      'Strength is 9, but a new character’s stats run from 3 to 7.',
      'The stats add up to 22, which is 1 more than the 21 allowed.',
    ]);
    expect(problemsOf({ ...giant, unlocked: true })).toEqual([]);
  });

  test('a jump is Agility in metres, and a throw six times Strength', () => {
    expect([jumpMetres({ ag: 6 }), throwMetres({ st: 5 })]).toEqual([6, 30]);
  });
});

describe('buying skills', () => {
  test('the book’s example, with an Agility starting skill', () => {
    expect(skillPointsLeft(person(), 'ag')).toBe(6);
    const first = raise(person(), 'melee');
    expect([skillLevel(first, 'melee'), skillPointsLeft(first, 'ag')]).toEqual([7, 5]);
    const second = raise(first, 'small-arms');
    expect(skillLevel(second, 'small-arms')).toBe(6);
    const third = raise(second, 'small-arms');
    expect([skillLevel(third, 'small-arms'), skillPointsLeft(third, 'ag'), skillPointsLeft(third, 'in')]).toEqual([
      7, 2, 5,
    ]);
    expect(raising(third, { skill: 'small-arms' })).toBeUndefined();
  });

  test('starting skills are free, and top out at 9', () => {
    expect(ownedSkills(person()).map(({ name, level }) => `${name} ${level}`)).toEqual([
      'Jumping 6',
      'Throwing 6',
      'Melee 6',
      'Charisma 5',
      'Brawling 5',
      'Climb 5',
    ]);
    const best = raise(person({ ag: 7 }), 'melee', 'melee');
    expect([skillLevel(best, 'melee'), raising(best, { skill: 'melee' })]).toEqual([9, undefined]);
  });

  test('Surgery costs 2, needs First Aid and cannot be raised', () => {
    expect(raising(person(), { skill: 'surgery' })).toMatchObject({ cost: 2, legal: false });
    expect(faults(raise(person(), 'surgery'))).toEqual(['Medicine (Surgery) needs Medicine (First Aid) first.']);
    const doctor = raise(person(), 'first-aid', 'surgery');
    expect([faults(doctor), raising(doctor, { skill: 'surgery' })]).toEqual([[], undefined]);
  });

  test.each([
    [spend({ 'pilot-interface': 1 }), 'Pilot (Interface) needs Pilot (Jet) first.'],
    [spend({ hide: 2 }), 'Hide has 2 points on it, but takes 1 or 3.'],
    [spend({ melee: 3 }), 'Melee has 3 points on it, but takes 1 or 2.'],
    [spend({ drive: 1 }), 'Drive needs a specialty.'],
    [[...spend({ con: 1 }), ...spend({ con: 1 })], 'Con is bought twice.'],
    [spend({ swim: 3, stamina: 3 }), 'Strength skills are overspent by 1 point.'],
    [[{ skill: 'con', points: 1, level: 11 }], 'Con is set to level 11, which needs the game master’s unlock.'],
  ])('%j is refused', (skills, text) => {
    expect(faults(person({}, { skills }))).toEqual([text]);
  });

  test('a stranded point is explained', () => {
    const skills = spend({ brawling: 2, climb: 2, swim: 1, stamina: 1 });
    expect(faults(person({ ag: 4, st: 7 }, { skills }))).toEqual([
      expect.stringContaining('Nothing more can be bought'),
    ]);
  });

  test('each specialty is a skill of its own, however it is typed', () => {
    const buy = (now, specialty) => withChoice(now, raising(now, { skill: 'science', specialty }).to);
    const scholar = ['Geology', 'Physics', 'geology'].reduce(buy, person());
    expect(scholar.skills).toEqual([
      { skill: 'science', specialty: 'Geology', points: 3 },
      { skill: 'science', specialty: 'Physics', points: 1 },
    ]);
  });

  test('a custom skill is paid for by its stat, and a listed name is not custom', () => {
    const cook = withChoice(person(), raising(person(), skillNamed(' Cookery ', 'pe')).to);
    expect(ownedSkills(cook).at(-1)).toMatchObject({ name: 'Cookery', stat: 'pe', level: 5 });
    expect(skillPointsLeft(cook, 'pe')).toBe(4);
    expect(skillNamed('First aid', 'st')).toEqual({ skill: 'first-aid' });
  });

  test('totals do not depend on the order of edits', () => {
    const spent = raise(person({ ag: 7, pe: 4 }), 'hide', 'hide', 'stealth', 'stealth', 'ride');
    const lowered = { ...spent, stats: { ...spent.stats, ag: 3 } };
    expect(faults(lowered)).toEqual(['Agility skills are overspent by 4 points.']);
    expect(skillLevel(lowered, 'hide')).toBe(4);
  });

  test('lowering undoes raising, past the limits too', () => {
    const skills = fc.array(fc.constantFrom(...SKILLS.map(({ id }) => id)), { maxLength: 40 });
    fc.assert(
      fc.property(skills, houseRules, (ids, rules) => {
        let now = person({}, { unlocked: true, houseRules: rules });
        for (const skill of ids) {
          const next = raise(now, skill);
          expect(withChoice(next, lowering(next, { skill }).to)).toEqual(now);
          now = next;
        }
      }),
    );
  });

  test('a legal move never makes a fault, other than a stranded point', () => {
    for (const move of STATS.flatMap(({ id }) => legalMoves(person(), id))) {
      expect(faults(withChoice(person(), move.to))).toEqual([]);
    }
  });
});

describe('using skills', () => {
  test('there is no untrained roll unless the house rule is on', () => {
    expect(usableLevel(person(), 'con', {})).toBeUndefined();
    expect(usableLevel(person(), 'con', { untrainedRolls: true })).toBe(3);
    expect(untrainedRolls(person(), {})).toEqual([]);
  });

  test('Stamina and the better Medicine skill count', () => {
    expect([enduranceLevel(person()), enduranceLevel(raise(person(), 'stamina', 'stamina'))]).toEqual([5, 6]);
    expect(medicineLevel(person(), {})).toBeUndefined();
    expect(medicineLevel(raise(person(), 'first-aid', 'first-aid', 'surgery'), {})).toBe(6);
  });

  test('shots come out of a gun until it is reloaded, and grenades out of the kit', () => {
    const [pistol, grenade] = [weapon('plasma-pistol'), weapon('grenade')];
    const armed = person({}, { equipment: kit('plasma-pistol', 'grenade') });
    expect([2, 9].map((shots) => shotsInHand(afterShots(armed, pistol, shots), pistol))).toEqual([4, 0]);
    expect(shotsInHand(reloaded(afterShots(armed, pistol, 2), pistol), pistol)).toBe(6);
    expect(afterShots(armed, grenade, 1).equipment).toEqual(kit('plasma-pistol'));
    expect(afterShots(armed, weapon('knife'), 1)).toBe(armed);
  });

  test('throwing a grenade keeps the fields of its line that we do not know', () => {
    const armed = person({}, { equipment: [{ item: 'grenade', quantity: 2, pocket: 'left' }] });
    expect(afterShots(armed, weapon('grenade'), 1).equipment).toEqual([
      { item: 'grenade', quantity: 1, pocket: 'left' },
    ]);
  });
});

describe('house rules', () => {
  test('a character follows the rules that it was built under until it is rebuilt', () => {
    const fencer = raise(person(), 'melee');
    const rules = { dearStartingSkills: true };
    expect([builtOtherwise(fencer, rules), builtOtherwise(fencer, { slowRecovery: true })]).toEqual([true, false]);
    expect(usableLevel(fencer, 'melee', rules)).toBe(7);
    const rebuilt = rebuiltUnder(fencer, rules);
    expect(rebuilt.skills).toEqual(fencer.skills);
    expect(faults(rebuilt)).toEqual(['Melee has 1 point on it, but takes 2.']);
  });

  test('bought Melee falls back to half Agility, rounded up', () => {
    const novice = person({ ag: 7 }, { houseRules: { boughtMelee: true } });
    expect([skillLevel(novice, 'melee'), usableLevel(novice, 'melee', {})]).toEqual([undefined, 4]);
    expect(skillLevel(raise(novice, 'melee'), 'melee')).toBe(7);
  });
});

describe('characters that we make', () => {
  test('each career has a legal ready-made character with its skills', () => {
    expect(READY_MADE.map(({ career }) => career)).toEqual(CAREERS.map(({ name }) => name));
    for (const [at, made] of READY_MADE.entries()) {
      expect(problemsOf(made)).toEqual([]);
      expect(CAREERS[at].skills.filter((id) => skillLevel(made, id) === undefined)).toEqual([]);
    }
  });

  test('a random character is always legal, under any house rules', () => {
    fc.assert(
      fc.property(fc.constantFrom(...CAREERS), houseRules, fc.nat(), (career, rules, seed) => {
        const made = withSeed((dice) => randomCharacter(career, rules, dice), seed);
        expect(problemsOf(made)).toEqual([]);
        expect(skillLevel(made, career.skills[0])).toBeDefined();
      }),
      { numRuns: 300 },
    );
  });

  test('every stat line can be spent to the last point, keeping what was chosen', () => {
    for (const [seed, stats] of LEGAL_STATS.entries()) {
      const done = withSeed((dice) => spendTheRest(raise(person(stats), 'ride'), dice), seed);
      expect(skillProblems(done)).toEqual([]);
      expect(skillLevel(done, 'ride')).toBeDefined();
    }
  });
});
