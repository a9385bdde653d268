import type { Dice } from '../../dice/dice.ts';
import type { HouseRules } from '../house-rules.ts';
import { CRITICAL_EFFECTS } from './critical-effects.ts';
import { criticalRolls, type TableRoll } from './critical-table.ts';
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
  const criticals: Critical[] = [];
  let struck = vessel;
  for (const roll of criticalRolls(facing, rules, dice)) {
    const [after, outcome] = CRITICAL_EFFECTS[roll.row.id](struck, facing, dice);
    const branches = criticals.length === 0 && roll.row.id === 'roll-twice';
    criticals.push({ ...roll, outcome: branches ? 'Two more rolls follow.' : outcome });
    struck = after;
    if (struck.hull <= 0) break;
  }
  return { vessel: struck, criticals };
}
