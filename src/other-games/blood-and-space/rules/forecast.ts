import { follow, meanOf, merge, type Outcome, odds } from '../../../dice/odds.ts';
import { totalOf } from '../../../dice/working.ts';
import {
  actionRoll,
  type Crafter,
  craftCheck,
  type Effort,
  modifierTerms,
  type Project,
  pointsOf,
  pointsToFinish,
} from './build.ts';
import { checksOdds } from './checks-odds.ts';
import { daysFor } from './pace.ts';

/** The points that one check can yield. The action dice are weighed first, as a handful of totals. */
export const yieldOdds = (crafter: Crafter, effort: Effort): Outcome<number>[] =>
  follow(merge(odds((dice) => actionRoll(crafter, effort, dice))), (bonus, dice) =>
    pointsOf({ ...craftCheck(crafter, 'careful', dice), bonus }),
  );

export interface Finish {
  readonly checks: number;
  readonly days: number;
  readonly modifier: number;
}

export interface Forecast {
  /** Quickest first. */
  readonly outcomes: readonly Outcome<Finish>[];
  readonly mean: Finish;
  readonly likeliest: Outcome<Finish>;
}

/** How a whole build can go if every check is careful, or if every check is rushed. */
export function forecast(project: Project, effort: 'careful' | 'rushed'): Forecast {
  const outcomes = checksOdds(pointsToFinish(project.cost), yieldOdds(project, effort)).map(({ value, chance }) => ({
    value: {
      checks: value,
      days: daysFor(value, project),
      modifier: totalOf(modifierTerms(value, effort === 'rushed' ? value : 0, project.adjustment)),
    },
    chance,
  }));
  const mean = (key: keyof Finish): number => meanOf(outcomes, (finish) => finish[key]);
  return {
    outcomes,
    mean: { checks: mean('checks'), days: mean('days'), modifier: mean('modifier') },
    likeliest: outcomes.reduce((best, outcome) => (outcome.chance > best.chance ? outcome : best)),
  };
}
