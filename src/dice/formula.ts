import type { Dice } from './dice.ts';

/** One kind of die and a modifier, as in 2D6−2. */
export interface Formula {
  readonly count: number;
  readonly sides: number;
  readonly modifier: number;
}

export const formula = (count: number, sides: number, modifier = 0): Formula => ({ count, sides, modifier });

/** A modifier as it follows dice: "+2", "−2", or nothing for 0. */
export const writeModifier = (modifier: number): string =>
  modifier === 0 ? '' : `${modifier < 0 ? '−' : '+'}${Math.abs(modifier)}`;

export const writeFormula = ({ count, sides, modifier }: Formula): string =>
  `${count}D${sides}${writeModifier(modifier)}`;

export const rollFormula = ({ count, sides, modifier }: Formula, dice: Dice, label: string): number =>
  dice.sum(count, sides, label) + modifier;
