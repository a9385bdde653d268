import type { Dice } from '../../dice/dice.ts';
import { type Term, term } from '../../dice/working.ts';
import { type SkillRoll, skillRoll } from '../core/skill-roll.ts';
import type { HouseRules } from '../house-rules.ts';
import { shipWeapon } from './ship-weapons.ts';
import type { Shot } from './shot.ts';
import { dutyTerms, helmOf, type Vessel } from './vessel.ts';

/** Medium. Any nearer, and the helmsman has no time. */
const NEAREST_DODGE_LEVEL = 2;

export const UNGUIDED_DODGE_PER_LEVEL = 2;
export const COUNTERMEASURES = { base: 3, perLevel: 1 } as const;

export interface Defence {
  readonly name: 'Dodge' | 'Countermeasures';
  readonly terms: readonly Term[];
}

function dodge(target: Vessel, { weapon, level }: Shot, rules: HouseRules): Defence[] {
  const { missile } = shipWeapon(weapon);
  const helmsman = helmOf(target);
  if (level < NEAREST_DODGE_LEVEL || (missile === 'guided' && !rules.dodgeGuidedMissiles)) return [];
  if (!helmsman) return [];
  const warning = missile === 'unguided' ? level * UNGUIDED_DODGE_PER_LEVEL : 0;
  const terms = [
    ...dutyTerms(target, helmsman, 'helm'),
    term(warning, 'time in flight', '/rules/starship-combat/#missiles-in-flight'),
  ];
  return [{ name: 'Dodge', terms }];
}

function countermeasures({ weapon, level }: Shot): Defence[] {
  const terms = [
    term(COUNTERMEASURES.base, 'base', '/rules/starship-combat/#countermeasures'),
    term(level * COUNTERMEASURES.perLevel, 'range levels', '/rules/starship-combat/#countermeasures'),
  ];
  return shipWeapon(weapon).missile === 'guided' ? [{ name: 'Countermeasures', terms }] : [];
}

/** What a ship may try against a shot, in order. */
export const defences = (target: Vessel, shot: Shot, rules: HouseRules): Defence[] =>
  target.fate ? [] : [...countermeasures(shot), ...dodge(target, shot, rules)];

export interface DefenceRoll extends SkillRoll {
  readonly name: Defence['name'];
}

export interface Defended {
  readonly tries: readonly DefenceRoll[];
  readonly avoided: boolean;
}

/** Tries each defence until one works. */
export function defend(target: Vessel, shot: Shot, rules: HouseRules, dice: Dice): Defended {
  const tries: DefenceRoll[] = [];
  const avoided = defences(target, shot, rules).some(({ name, terms }) => {
    const roll = skillRoll(terms, dice, name);
    tries.push({ ...roll, name });
    return roll.success;
  });
  return { tries, avoided };
}
