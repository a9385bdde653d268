import type { Dice } from '../../dice/dice.ts';
import { type Formula, formula, rollFormula } from '../../dice/formula.ts';

export const HAZARD_DIE = formula(1, 6);
export const COLLISION_STEP_KPH = 10;
export const FALL_STEP_METRES = 3;
export const FALL_STEP_DAMAGE = 3;
export const SUFFOCATION_DAMAGE = 3;

const hazardDice = (count: number, modifier = 0): Formula => formula(count, HAZARD_DIE.sides, modifier);

/** No dice at all below the first step. */
export const collisionDamage = (kph: number): Formula => hazardDice(Math.floor(kph / COLLISION_STEP_KPH));

/** No dice at all below the first step. */
export function fallDamage(metres: number): Formula {
  const steps = Math.floor(metres / FALL_STEP_METRES);
  return steps < 1 ? hazardDice(0) : hazardDice(HAZARD_DIE.count, (steps - 1) * FALL_STEP_DAMAGE);
}

/** Something other than a weapon that does harm. Fire and want of air do theirs every round. */
export type Hazard =
  | { readonly kind: 'burning'; readonly engulfed: boolean }
  | { readonly kind: 'collision'; readonly kph: number }
  | { readonly kind: 'falling'; readonly metres: number }
  | { readonly kind: 'suffocation' };

/** The label of the dice whose faces are burns. */
export const BURNS = 'Burns';

const burnCount = (dice: Dice): number => rollFormula(HAZARD_DIE, dice, 'Number of burns');

/** The damage of one impact, or of one round. Neither hit location nor worn armour changes it. */
export function hazardDamage(hazard: Hazard, dice: Dice): number {
  switch (hazard.kind) {
    case 'burning':
      return rollFormula(hazard.engulfed ? hazardDice(burnCount(dice)) : HAZARD_DIE, dice, BURNS);
    case 'collision':
      return rollFormula(collisionDamage(hazard.kph), dice, 'Collision');
    case 'falling':
      return rollFormula(fallDamage(hazard.metres), dice, 'Fall');
    case 'suffocation':
      return SUFFOCATION_DAMAGE;
  }
}
