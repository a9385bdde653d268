import type { Dice } from '../../dice/dice.ts';
import type { HouseRules } from '../house-rules.ts';
import { CRITICAL_EFFECTS } from './critical-effects.ts';
import { FURTHER_ROLLS, rollOnTable, type TableRoll } from './critical-table.ts';
import type { FacingId } from './facings.ts';
import type { Vessel } from './vessel.ts';

/** A roll on the table, with what came of it in the game's words. */
export interface Critical extends TableRoll {
  readonly outcome: string;
}

export interface CriticalHit {
  readonly vessel: Vessel;
  /** One, or up to three after "roll twice". */
  readonly criticals: readonly Critical[];
}

/** Rolls on the table and makes every roll that follows from it. */
export function criticalHit(vessel: Vessel, facing: FacingId, rules: HouseRules, dice: Dice): CriticalHit {
  const suffer = (before: CriticalHit, roll: TableRoll): CriticalHit => {
    const [after, outcome] = CRITICAL_EFFECTS[roll.row.id](before.vessel, facing, dice);
    return { vessel: after, criticals: [...before.criticals, { ...roll, outcome }] };
  };
  const first = rollOnTable(facing, rules, dice);
  if (first.row.id !== 'roll-twice') return suffer({ vessel, criticals: [] }, first);
  return FURTHER_ROLLS.reduce<CriticalHit>(
    (before, label) => (before.vessel.hull > 0 ? suffer(before, rollOnTable(facing, rules, dice, label)) : before),
    { vessel, criticals: [{ ...first, outcome: 'Two more rolls follow.' }] },
  );
}
