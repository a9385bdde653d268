import { type Term, term } from '../../dice/working.ts';
import { count } from '../../text/format.ts';
import { hitPoints, levelAt, type WoundLevel, woundLevel } from './hit-points.ts';

/**
 * What has happened to a body. Saved characters hold it, so its fields must keep their meaning.
 * Each clock counts the whole rounds still to run after the present one, and is absent unless it is running.
 */
export interface Health {
  readonly damage: number;
  readonly stun: number;
  /** Until a knocked-out character wakes. */
  readonly outFor?: number;
  /** Until a Potentially Fatal wound kills. Such a wound with no clock has been stabilised. */
  readonly diesIn?: number;
  /** Until first aid may be tried again. */
  readonly retryIn?: number;
  /** The death clock ran out. Death by damage alone needs no mark. */
  readonly expired?: boolean;
}

export const UNHURT: Health = { damage: 0, stun: 0 };

/** All that is needed to read a `Health`. */
export interface Vitals {
  readonly st: number;
  readonly health: Health;
}

/** Hit points left after real damage. They alone decide dying, first aid and healing. */
export const realHitPoints = ({ st, health }: Vitals): number => hitPoints(st).full - health.damage;

/** Hit points left after real damage and stun together. */
export const hitPointsLeft = (vitals: Vitals): number => realHitPoints(vitals) - vitals.health.stun;

/** Stun counts towards a wound level, but never takes it past Badly Wounded. */
export function woundOf(vitals: Vitals): WoundLevel {
  if (vitals.health.expired) return woundLevel('dead');
  const real = realHitPoints(vitals);
  return levelAt(real > 0 ? Math.max(1, hitPointsLeft(vitals)) : real, vitals.st);
}

export const penaltyTerm = ({ penalty, name }: WoundLevel): Term => term(penalty, name, '/rules/wounds/#wound-levels');

/** What the wound takes from every roll. */
export const woundTerm = (vitals: Vitals): Term => penaltyTerm(woundOf(vitals));

export type Condition = 'conscious' | 'unconscious' | 'dying' | 'stabilised' | 'dead';

export function conditionOf(vitals: Vitals): Condition {
  const { id } = woundOf(vitals);
  if (id === 'dead') return 'dead';
  if (id === 'potentially-fatal') return vitals.health.diesIn === undefined ? 'stabilised' : 'dying';
  return vitals.health.outFor === undefined && hitPointsLeft(vitals) > 0 ? 'conscious' : 'unconscious';
}

export const canAct = (vitals: Vitals): boolean => conditionOf(vitals) === 'conscious';

export const isDead = (vitals: Vitals): boolean => conditionOf(vitals) === 'dead';

const writeClock = (rounds: number): string => (rounds > 0 ? `in ${count(rounds, 'round')}` : 'as this round ends');

/** "Badly Wounded, unconscious: wakes in 12 rounds". */
export function describeHealth(vitals: Vitals): string {
  const { name } = woundOf(vitals);
  const { outFor, diesIn = 0 } = vitals.health;
  switch (conditionOf(vitals)) {
    case 'unconscious':
      return `${name}, unconscious${outFor === undefined ? '' : `: wakes ${writeClock(outFor)}`}`;
    case 'dying':
      return `${name}: dies ${writeClock(diesIn)}`;
    case 'stabilised':
      return `${name}, stabilised`;
    default:
      return name;
  }
}
