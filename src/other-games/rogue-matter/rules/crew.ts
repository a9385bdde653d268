import type { Dice } from '../../../dice/dice.ts';
import { formula, rollFormula } from '../../../dice/formula.ts';
import { type Term, term, totalOf } from '../../../dice/working.ts';
import { PERCENTILE } from './control.ts';

const SURVIVAL = '/other-games/rogue-matter/people/#the-survival-roll';

export const STAT = { min: -30, max: 30 } as const;
export const DAMAGE_POINTS = { cinematic: 10, realistic: 5 } as const;
export const SAVING_DIE = formula(1, 10);
export const NON_LETHAL = 15;
export const MINUTES = { untilRoll: 5, unconscious: 5 } as const;
export const MINOR_PENALTY = -5;
export const PERMANENT_UP_TO = 35;

export interface Fate {
  readonly id: 'dead' | 'major' | 'injury' | 'minor' | 'unconscious';
  readonly name: string;
  readonly upTo: number;
  readonly injured?: boolean;
  /** Days in bed before Stamina is taken off, then a penalty to skills and the days that it lasts. */
  readonly recovery?: { readonly bed: number; readonly penalty: number; readonly days: number };
}

export const FATES: readonly Fate[] = [
  { id: 'dead', name: 'Dead', upTo: 50 },
  { id: 'major', name: 'Major injury', upTo: 60, injured: true, recovery: { bed: 50, penalty: -15, days: 50 } },
  { id: 'injury', name: 'Injury', upTo: 75, injured: true, recovery: { bed: 40, penalty: -10, days: 20 } },
  { id: 'minor', name: 'Minor injury', upTo: 90, injured: true },
  { id: 'unconscious', name: 'Unconscious', upTo: Number.POSITIVE_INFINITY },
];

export interface Casualty {
  readonly stamina: number;
  readonly nonLethal: boolean;
  /** The skill of whoever gives first aid, or 0. */
  readonly firstAid: number;
}

export interface Survival {
  readonly total: number;
  readonly fate: Fate;
  readonly daysInBed?: number;
}

export const staysUp = (damage: number, dice: Dice): boolean => rollFormula(SAVING_DIE, dice, 'Saving roll') > damage;

export const survivalTerms = ({ stamina, nonLethal, firstAid }: Casualty): Term[] => [
  term(stamina, 'Stamina', SURVIVAL),
  term(nonLethal ? NON_LETHAL : 0, 'non-lethal', SURVIVAL),
  term(Math.floor(firstAid / 2), 'first aid', SURVIVAL),
];

export function rollSurvival(casualty: Casualty, dice: Dice): Survival {
  const total = rollFormula(PERCENTILE, dice, 'Survival') + totalOf(survivalTerms(casualty));
  const fate = FATES.find(({ upTo }) => total <= upTo) as Fate;
  return { total, fate, daysInBed: fate.recovery && fate.recovery.bed - casualty.stamina };
}

export const isPermanent = (stamina: number, dice: Dice): boolean =>
  rollFormula(PERCENTILE, dice, 'Permanent injury') + stamina <= PERMANENT_UP_TO;
