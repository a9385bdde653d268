import type { Dice } from '../../dice/dice.ts';
import { formula, rollFormula } from '../../dice/formula.ts';
import { term } from '../../dice/working.ts';
import { type SkillRoll, skillRoll } from '../core/skill-roll.ts';
import { canAct, conditionOf, type Health, hitPointsLeft, isDead, UNHURT, type Vitals, woundOf } from './health.ts';
import { hitPoints, type WoundLevel } from './hit-points.ts';

export const KNOCKOUT_ROUNDS = formula(4, 12);

/** Someone who can be hurt. */
export interface Victim extends Vitals {
  /** The level rolled to stay conscious: the higher of Strength and Stamina. */
  readonly endurance: number;
}

export const unhurtVictim = (st: number, endurance = st): Victim => ({ st, endurance, health: UNHURT });

/** Damage that has got through, after location and armour. */
export interface Harm {
  readonly damage: number;
  readonly stun?: boolean;
}

export interface Injury {
  readonly health: Health;
  readonly level: WoundLevel;
  /** The roll to stay conscious, if the harm called for one. */
  readonly consciousness?: SkillRoll;
}

/**
 * Sets the totals outright, as a pencil does on a sheet, and keeps only the clocks that still make sense.
 * New real damage at a Potentially Fatal level starts the death clock, unless it is running already.
 */
export function withTotals({ st, health }: Vitals, totals: Partial<Pick<Health, 'damage' | 'stun'>>): Health {
  const marked = { damage: Math.max(0, totals.damage ?? health.damage), stun: Math.max(0, totals.stun ?? health.stun) };
  if (health.expired && marked.damage >= health.damage) return { ...marked, expired: true };
  // A death that is rubbed out was never treated, so it counts as a new wound.
  const fresh = marked.damage > health.damage || isDead({ st, health });
  const { outFor, retryIn, diesIn = fresh ? st : undefined } = health;
  const waiting = retryIn === undefined ? marked : { ...marked, retryIn };
  const { id } = woundOf({ st, health: marked });
  if (id === 'potentially-fatal' && diesIn !== undefined) return { ...waiting, diesIn };
  return id === 'badly-wounded' && outFor !== undefined ? { ...waiting, outFor } : marked;
}

/** The marks that harm leaves, before any roll to stay conscious. It rolls nothing, so it is the cheap way to odds. */
export function markHarm(vitals: Vitals, { damage, stun }: Harm): Health {
  const total = stun ? 'stun' : 'damage';
  return damage > 0 ? withTotals(vitals, { [total]: vitals.health[total] + damage }) : vitals.health;
}

/** Someone whom one fresh wound has left with this many hit points. */
export function woundedTo(left: number, st: number): Victim {
  const victim = unhurtVictim(st);
  return { ...victim, health: markHarm(victim, { damage: hitPoints(st).full - left }) };
}

export const levelAfter = (vitals: Vitals, harm: Harm): WoundLevel =>
  woundOf({ st: vitals.st, health: markHarm(vitals, harm) });

const consciousnessRoll = (endurance: number, dice: Dice): SkillRoll =>
  skillRoll([term(endurance, 'Strength or Stamina', '/rules/wounds/#staying-conscious')], dice, 'Stay conscious');

/** Takes one hit: marks it, then rolls to stay conscious and for the length of a knockout, where those apply. */
export function takeDamage(victim: Victim, harm: Harm, dice: Dice): Injury {
  const health = markHarm(victim, harm);
  const after = { st: victim.st, health };
  const level = woundOf(after);
  if (harm.damage <= 0 || level.id !== 'badly-wounded' || health.outFor !== undefined) return { health, level };

  const consciousness = canAct(after) ? consciousnessRoll(victim.endurance, dice) : undefined;
  if (consciousness?.success) return { health, level, consciousness };
  const outFor = rollFormula(KNOCKOUT_ROUNDS, dice, 'Rounds unconscious');
  return { health: { ...health, outFor }, level, consciousness };
}

/** The victim as `takeDamage` leaves them. */
export const afterHarm = <T extends Victim>(victim: T, harm: Harm, dice: Dice): T => ({
  ...victim,
  health: takeDamage(victim, harm, dice).health,
});

/** Brings round someone who was knocked out, with stun trimmed to leave 1 hit point. */
export function wake(vitals: Vitals): Health {
  if (conditionOf(vitals) !== 'unconscious') return vitals.health;
  const { damage, stun } = vitals.health;
  return { damage, stun: stun + Math.min(0, hitPointsLeft(vitals) - 1) };
}

/** Runs every clock at the end of a round. */
export function endRound(vitals: Vitals): Health {
  const { damage, stun, outFor, diesIn, retryIn } = vitals.health;
  const waiting = retryIn ? { damage, stun, retryIn: retryIn - 1 } : { damage, stun };
  switch (conditionOf(vitals)) {
    case 'dying':
      return diesIn ? { ...waiting, diesIn: diesIn - 1 } : { damage, stun, expired: true };
    case 'unconscious':
      return outFor ? { ...waiting, outFor: outFor - 1 } : wake(vitals);
    default:
      return vitals.health;
  }
}

export function passRounds<T extends Vitals>(vitals: T, rounds: number): T {
  return rounds > 0 ? passRounds({ ...vitals, health: endRound(vitals) }, rounds - 1) : vitals;
}
