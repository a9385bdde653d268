import { meanOf, merge, type Outcome, odds } from '../../../dice/odds.ts';
import { totalOf } from '../../../dice/working.ts';
import {
  type Crafter,
  craftCheck,
  type Effort,
  modifierTerms,
  type Project,
  pointsOf,
  pointsToFinish,
} from './build.ts';
import { daysFor } from './pace.ts';

/** A check can yield nothing, so a build has no last possible day. Chances under this change no shown figure. */
const NEGLIGIBLE = 1e-30;

/** The points that one check can yield. */
export const yieldOdds = (crafter: Crafter, effort: Effort): Outcome<number>[] =>
  merge(odds((dice) => pointsOf(craftCheck(crafter, effort, dice))));

/**
 * The chance of each number of checks that it takes to gather `needed` points, fewest first. It gives what `follow`
 * would, but holds the running totals in an array and skips their negligible tails, which keeps a long build quick.
 */
function checksOdds(needed: number, yields: readonly Outcome<number>[]): Outcome<number>[] {
  const most = Math.max(...yields.map(({ value }) => value));
  if (most <= 0) throw new RangeError('These checks can never yield a point');
  const outcomes: Outcome<number>[] = [];
  let totals = Float64Array.of(1);
  let lowest = 0;
  for (let checks = 1; totals.length > 0; checks++) {
    const next = new Float64Array(totals.length + most);
    for (const { value, chance } of yields) {
      for (let at = 0; at < totals.length; at++)
        next[at + value] = (next[at + value] as number) + (totals[at] as number) * chance;
    }
    const finished = next.subarray(needed - lowest).reduce((sum, chance) => sum + chance, 0);
    if (finished > 0) outcomes.push({ value: checks, chance: finished });
    const open = next.subarray(0, needed - lowest);
    const first = Math.max(
      0,
      open.findIndex((chance) => chance > NEGLIGIBLE),
    );
    totals = open.subarray(first, open.findLastIndex((chance) => chance > NEGLIGIBLE) + 1);
    lowest += first;
  }
  return outcomes;
}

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
