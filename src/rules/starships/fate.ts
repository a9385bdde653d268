import type { Dice } from '../../dice/dice.ts';
import { formula, rollFormula } from '../../dice/formula.ts';
import type { Fate, Vessel } from './vessel.ts';

export const FATE_DIE = formula(1, 6);
export const ABANDON_ROUNDS = formula(2, 6);

function rollFate(dice: Dice): Fate {
  if (rollFormula(FATE_DIE, dice, 'Break up or explode') % 2 === 0) return { kind: 'exploded' };
  return { kind: 'breaking-up', roundsLeft: rollFormula(ABANDON_ROUNDS, dice, 'Rounds to abandon ship') };
}

/** Rolls the fate of a ship that has just run out of hull, and leaves any other as she is. */
export const settleFate = (vessel: Vessel, dice: Dice): Vessel =>
  vessel.hull > 0 || vessel.fate ? vessel : { ...vessel, fate: rollFate(dice) };
