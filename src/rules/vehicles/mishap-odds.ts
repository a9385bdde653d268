import { type Formula, rollFormula } from '../../dice/formula.ts';
import { follow, merge, type Outcome, odds } from '../../dice/odds.ts';
import type { HouseRules } from '../house-rules.ts';
import { levelAfter } from '../wounds/damage.ts';
import type { Vitals } from '../wounds/health.ts';
import { hitPoints, type WoundLevel } from '../wounds/hit-points.ts';
import { type Mishap, mishapSteps, occupantHarm, startMishap } from './mishap.ts';
import type { Vehicle } from './vehicle.ts';

export interface Threat {
  readonly vehicle: Vehicle;
  readonly damage: Formula;
  readonly collision?: boolean;
  readonly driver: number;
  /** Someone aboard. */
  readonly occupant: Vitals;
}

export interface MishapOdds {
  readonly mishaps: readonly Outcome<Mishap>[];
  readonly occupant: readonly Outcome<WoundLevel>[];
}

/** The exact odds of one blow. Crashes too bad for anyone to survive are merged, which keeps a jet's 200 dice quick. */
export function mishapOdds({ vehicle, damage, collision, driver, occupant }: Threat, rules: HouseRules): MishapOdds {
  const { full, lowest } = hitPoints(occupant.st);
  const lethal = full - lowest + 1 + vehicle.body;
  const key = ({ vehicle: { damage: lost }, owed, control, crash, blast }: Mishap): string =>
    `${lost} ${owed} ${control?.success} ${crash && Math.min(crash, lethal)} ${blast}`;

  const struck = odds((dice) => startMishap(vehicle, { damage: rollFormula(damage, dice, 'Damage'), collision }));
  const mishaps = mishapSteps(driver).reduce((before, step) => follow(before, step, key), merge(struck, key));
  return {
    mishaps,
    occupant: follow(mishaps, (mishap, dice) => levelAfter(occupant, occupantHarm(mishap, rules, dice))),
  };
}
