import type { Dice } from '../../../dice/dice.ts';
import { formula, rollFormula } from '../../../dice/formula.ts';

export const CHECK_DICE = formula(3, 6);

/** The highest roll that is a critical success, and the lowest that is a critical failure. */
export interface Criticals {
  readonly successTo: number;
  readonly failureFrom: number;
}

/** The only critical rolls that the house rules name. GURPS has the rest. */
export const NAMED_CRITICALS: Criticals = { successTo: 3, failureFrom: 17 };

export interface Check {
  readonly roll: number;
  /** Made by this much, or missed if it is negative. */
  readonly margin: number;
  readonly success: boolean;
  readonly critical: boolean;
  readonly fumble: boolean;
}

export function check(target: number, criticals: Criticals, dice: Dice, label: string): Check {
  const roll = rollFormula(CHECK_DICE, dice, label);
  const critical = roll <= criticals.successTo;
  const fumble = roll >= criticals.failureFrom;
  return { roll, margin: target - roll, success: critical || (!fumble && roll <= target), critical, fumble };
}

const grade = ({ critical, fumble }: Check): number => Number(critical) - Number(fumble);

/** Whether one side of a contest did better than the other: by criticals first, and then by margin. */
export const beats = (one: Check, other: Check): boolean =>
  (grade(one) - grade(other) || one.margin - other.margin) > 0;
