import type { Dice } from '../../../dice/dice.ts';
import { formula } from '../../../dice/formula.ts';
import { type Term, term } from '../../../dice/working.ts';
import type { Problem } from '../../../text/problem.ts';

export const CHECK_DIE = formula(1, 20);
export const PROGRESS = { modern: 5, surcharge: 5, freelyAbove: 1 } as const;
/** What one point of prototype modifier adds to the Wealth check. */
export const CHEAP_BONUS = 2;

export const RESTRICTIONS = [
  { id: 0, name: 'Not needed' },
  { id: 1, name: 'Licensed' },
  { id: 2, name: 'Restricted' },
  { id: 3, name: 'Military' },
] as const;

export interface Materials {
  readonly baseDc: number;
  /** Progress Levels above the campaign's. */
  readonly levelsAbove: number;
  /** The black-market surcharge, which is a restriction's id. */
  readonly restriction: number;
}

const RULE = '/other-games/blood-and-space/planning/#raw-materials';

/** They add up to the purchase DC, which is also the hours that one Wealth check takes. */
export const purchaseTerms = ({ baseDc, levelsAbove, restriction }: Materials): Term[] => [
  term(baseDc, 'base', RULE),
  term(levelsAbove * PROGRESS.surcharge, 'Progress Level', RULE),
  term(restriction, 'black market', RULE),
];

export const materialsProblems = ({ levelsAbove }: Materials): Problem[] =>
  levelsAbove > PROGRESS.freelyAbove
    ? [{ text: 'An item this far ahead of its time needs the game master’s permission.', rule: RULE }]
    : [];

/** The prototype modifier that makes up a Wealth check's shortfall. */
export const cheapModifier = (dc: number, total: number): number => Math.ceil(Math.max(0, dc - total) / CHEAP_BONUS);

export interface WealthCheck {
  readonly total: number;
  readonly cheap: number;
}

export function wealthCheck(dc: number, bonus: number, dice: Dice): WealthCheck {
  const total = dice.roll(CHECK_DIE.sides, 'Wealth') + bonus;
  return { total, cheap: cheapModifier(dc, total) };
}
