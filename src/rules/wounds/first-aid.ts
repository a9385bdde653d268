import type { Dice } from '../../dice/dice.ts';
import { certain, chanceOf, follow } from '../../dice/odds.ts';
import { type Term, term } from '../../dice/working.ts';
import { easedBy } from '../core/difficulty.ts';
import { type SkillRoll, skillRoll } from '../core/skill-roll.ts';
import { endRound, wake } from './damage.ts';
import { conditionOf, type Health, isDead, realHitPoints, type Vitals } from './health.ts';

/** A try that fails in round 1 may be made again in round 3. */
export const RETRY_ROUNDS = 2;

export interface Medic {
  /** The better Medicine skill, then the medic's own penalties. */
  readonly terms: readonly Term[];
  /** The difficulty levels by which medical gear eases the task. */
  readonly eases?: number;
}

export interface FirstAid {
  readonly roll: SkillRoll;
  readonly health: Health;
}

/** First aid stabilises the dying and wakes the unconscious. It does nothing for anyone else. */
export const needsFirstAid = (patient: Vitals): boolean => ['dying', 'unconscious'].includes(conditionOf(patient));

export const canTryFirstAid = (patient: Vitals): boolean =>
  needsFirstAid(patient) && patient.health.retryIn === undefined;

export function firstAidTerms({ terms, eases = 0 }: Medic, patient: Vitals): Term[] {
  const wound = Math.min(0, realHitPoints(patient));
  return [
    ...terms,
    term(wound, 'below zero', '/rules/healing/#first-aid'),
    term(easedBy(wound, eases) - wound, 'medical gear', '/rules/healing/#medical-gear'),
  ];
}

const afterFailure = (health: Health): Health => ({ ...health, retryIn: RETRY_ROUNDS - 1 });

/** One try. It restores no hit points. */
export function firstAid(medic: Medic, patient: Vitals, dice: Dice): FirstAid {
  const roll = skillRoll(firstAidTerms(medic, patient), dice, 'First aid');
  const { health } = patient;
  if (!needsFirstAid(patient)) return { roll, health };
  if (!roll.success) return { roll, health: afterFailure(health) };
  return {
    roll,
    health: conditionOf(patient) === 'dying' ? { damage: health.damage, stun: health.stun } : wake(patient),
  };
}

/** Ends rounds until the medic may try again, or there is no longer any point. */
export function awaitNextTry({ st, health }: Vitals): Health {
  let now = health;
  while (needsFirstAid({ st, health: now }) && now.retryIn !== undefined) now = endRound({ st, health: now });
  return now;
}

/** The patient's state at each try that the death clock leaves time for, should every one of them fail. */
export function triesLeft(patient: Vitals): Health[] {
  const health = awaitNextTry(patient);
  if (conditionOf({ ...patient, health }) !== 'dying') return [];
  return [health, ...triesLeft({ ...patient, health: afterFailure(health) })];
}

/** The chance of saving a dying patient, for a medic who tries at every chance from this round on. */
export function rescueChance(medic: Medic, patient: Vitals): number {
  const at = (health: Health): Vitals => ({ st: patient.st, health });
  const attempt = (health: Health, dice: Dice): Health =>
    needsFirstAid(at(health)) ? awaitNextTry(at(firstAid(medic, at(health), dice).health)) : health;
  const outcomes = triesLeft(patient).reduce(
    (before) => follow(before, attempt, JSON.stringify),
    certain(awaitNextTry(patient)),
  );
  return chanceOf(outcomes, (health) => !isDead(at(health)));
}
