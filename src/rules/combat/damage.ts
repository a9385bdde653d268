import type { Dice } from '../../dice/dice.ts';
import { type Formula, formula, rollFormula } from '../../dice/formula.ts';
import { type Term, term, totalOf } from '../../dice/working.ts';
import { levelTerm, type SkillRoll, skillRoll } from '../core/skill-roll.ts';
import { armourTerm } from '../equipment/armour.ts';
import type { Harm } from '../wounds/damage.ts';
import { canAct, type Health, woundTerm } from '../wounds/health.ts';
import type { Attack } from './attack.ts';
import type { Fighter } from './fighter.ts';
import { type BodyPart, type LocationRoll, locationTerm, rollLocation } from './hit-location.ts';
import { calledPart } from './to-hit.ts';
import { damageFormula, isClose, type Weapon } from './weapons.ts';

/** What smoke or mist takes from a laser's damage. */
export const SMOKE_LOSS = formula(1, 6);

/** Damage with its working, ready for `takeDamage`. */
export interface Damage extends Harm {
  readonly terms: readonly Term[];
  readonly part?: BodyPart;
  /** Absent for a called shot and for a blast. */
  readonly location?: LocationRoll;
  /** The Agility roll to dive from a blast. */
  readonly dive?: SkillRoll;
}

function rolledTerms({ count, sides, modifier }: Formula, dice: Dice): Term[] {
  return [
    term(dice.sum(count, sides, 'Damage'), 'rolled', '/rules/weapons/#damage'),
    term(modifier, 'DV', '/rules/weapons/#damage'),
  ];
}

function floored(terms: readonly Term[]): Pick<Damage, 'terms' | 'damage'> {
  const damage = Math.max(0, totalOf(terms));
  return { damage, terms: [...terms, term(damage - totalOf(terms), 'to stop at 0', '/rules/weapons/#damage')] };
}

const diveTerms = (diver: Fighter): Term[] => [levelTerm(diver.ag, 'Agility'), woundTerm(diver)];

/** Whether the target will try to dive from a blast. */
export const targetDives = ({ dives, sittingDuck }: Attack): boolean => dives && !sittingDuck;

/** What a blast does to one person inside it. It has no location, so worn armour is no help. */
export function blastDamage(weapon: Weapon, victim: Fighter, dives: boolean, dice: Dice): Damage {
  const harmful = weapon.damage.count > 0;
  const dive =
    dives && harmful && canAct(victim) ? skillRoll(diveTerms(victim), dice, `${victim.name} dives`) : undefined;
  const terms = rolledTerms(weapon.damage, dice);
  const saved = term(dive?.success ? -Math.ceil(totalOf(terms) / 2) : 0, 'dive', '/rules/grenades/#diving-for-cover');
  return { ...floored([...terms, saved]), stun: weapon.burst === 'stun', dive };
}

function weaponTerms({ attacker, weapon, smoke }: Attack, dice: Dice, ...location: Term[]): Term[] {
  const rolled = rolledTerms(damageFormula(weapon, attacker.st), dice);
  const lost = smoke && weapon.family === 'laser' ? rollFormula(SMOKE_LOSS, dice, 'Smoke') : 0;
  return [...rolled, ...location, term(-lost, 'smoke', '/rules/weapons/#lasers')];
}

/** What an attack does to a vehicle, before its Body Strength. It has no location, and cannot be stunned. */
export const bodyworkDamage = (attack: Attack, dice: Dice): Damage =>
  floored(attack.stun || attack.weapon.burst ? [] : weaponTerms(attack, dice));

/**
 * What one attack that has reached its target does: the location, then the damage.
 * `health` is the target's as it lands, so that an earlier wound of the same turn counts against a dive.
 */
export function rollDamage(attack: Attack, health: Health, dice: Dice): Damage {
  const { weapon, target, stun } = attack;
  if (weapon.blast) return blastDamage(weapon, { ...target, health }, targetDives(attack), dice);
  const called = calledPart(attack);
  const location = called ? undefined : rollLocation(isClose(weapon), attack.rules, dice);
  const part = location?.part ?? (called as BodyPart);
  const terms = [...weaponTerms(attack, dice, locationTerm(part)), armourTerm(target.armour, part)];
  return { ...floored(terms), stun, part, location };
}
