import type { Dice } from '../../../dice/dice.ts';
import { type Term, term } from '../../../dice/working.ts';
import { CHECK_DIE } from './materials.ts';
import { daysFor, WORKING_DAY, type Workshop } from './pace.ts';

export const MODIFIER_PER = { check: 1, rush: 1 } as const;

export const EFFORTS = ['careful', 'rushed', 'action-point'] as const;

export type Effort = (typeof EFFORTS)[number];

/** The action-point roll comes from d20 Modern, so the reader describes it. */
export interface Crafter {
  readonly craft: number;
  readonly actionDice: number;
  readonly actionSides: number;
  /** Counts the highest action die alone, and not their total. */
  readonly bestDie: boolean;
}

export interface Project extends Workshop, Crafter {
  /** Prototype modifier from outside the checks: cheap materials add to it, and some feats take from it. */
  readonly adjustment: number;
}

export const EXAMPLE_PROJECT: Project = {
  cost: 300,
  ranks: 8,
  craft: 12,
  fullTime: false,
  assistants: 0,
  hoursADay: WORKING_DAY,
  actionDice: 1,
  actionSides: 6,
  bestDie: false,
  adjustment: 0,
};

export interface Check {
  readonly effort: Effort;
  readonly face: number;
  /** The skill modifier on the day, so that a later level does not rewrite the log. */
  readonly craft: number;
  readonly bonus: number;
}

export function actionRoll({ actionDice, actionSides, bestDie }: Crafter, effort: Effort, dice: Dice): number {
  if (effort === 'careful') return 0;
  if (!bestDie) return dice.sum(actionDice, actionSides, 'Action dice');
  return Math.max(...Array.from({ length: actionDice }, () => dice.roll(actionSides, 'Action die')));
}

export const craftCheck = (crafter: Crafter, effort: Effort, dice: Dice): Check => ({
  effort,
  face: dice.roll(CHECK_DIE.sides, 'Craft'),
  craft: crafter.craft,
  bonus: actionRoll(crafter, effort, dice),
});

export const pointsOf = ({ face, craft, bonus }: Omit<Check, 'effort'>): number => Math.max(0, face + craft + bonus);

/** A build must pass the cost: matching it is not enough. */
export const pointsToFinish = (cost: number): number => cost + 1;

export function modifierTerms(checks: number, rushes: number, adjustment: number): Term[] {
  const rule = '/other-games/blood-and-space/building/#the-prototype-modifier';
  const earned = checks * MODIFIER_PER.check + rushes * MODIFIER_PER.rush;
  return [
    term(checks * MODIFIER_PER.check, 'for checks', rule),
    term(rushes * MODIFIER_PER.rush, 'for rushing', rule),
    term(Math.max(adjustment, -earned), 'materials and feats', rule),
  ];
}

/** A check in a log, with the days that it took at the pace of the time. */
export interface LoggedCheck extends Check {
  readonly days: number;
}

export const workOn = (project: Project, effort: Effort, dice: Dice): LoggedCheck => ({
  ...craftCheck(project, effort, dice),
  days: daysFor(1, project),
});

export interface Progress {
  /** The points after each check. */
  readonly running: readonly number[];
  readonly points: number;
  readonly toGo: number;
  readonly days: number;
  readonly terms: readonly Term[];
}

export function progressOf({ cost, adjustment }: Project, checks: readonly LoggedCheck[]): Progress {
  const running: number[] = [];
  for (const check of checks) running.push((running.at(-1) ?? 0) + pointsOf(check));
  const points = running.at(-1) ?? 0;
  return {
    running,
    points,
    toGo: Math.max(0, pointsToFinish(cost) - points),
    days: checks.reduce((total, { days }) => total + days, 0),
    terms: modifierTerms(checks.length, checks.filter(({ effort }) => effort === 'rushed').length, adjustment),
  };
}
