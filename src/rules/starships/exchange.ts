import type { Dice } from '../../dice/dice.ts';
import type { HouseRules } from '../house-rules.ts';
import type { FacingId } from './facings.ts';
import { type FireOrder, type Firing, fire } from './shot.ts';
import { type Strike, strike } from './strike.ts';
import type { Vessel } from './vessel.ts';

export interface Exchange extends Firing {
  readonly target: Vessel;
  /** Absent on a miss. */
  readonly struck?: Strike;
}

/** One shot from firing to its end, with no pause for a missile's flight. `facing` is the target's. */
export function exchange(
  attacker: Vessel,
  target: Vessel,
  order: FireOrder,
  facing: FacingId,
  rules: HouseRules,
  dice: Dice,
): Exchange {
  const firing = fire(attacker, target, order, rules, dice);
  const struck = firing.shot && strike(target, firing.shot, facing, rules, dice);
  return { ...firing, struck, target: struck?.vessel ?? target };
}
