import type { Dice } from '../../dice/dice.ts';
import { chanceOf, odds } from '../../dice/odds.ts';
import { totalOf } from '../../dice/working.ts';
import { LOCATIONS, locationOf, PHYSICAL_BONUS, rollLocation } from '../../rules/combat/hit-location.ts';
import { checkMalfunction, FAULTS, RISKY_FACE } from '../../rules/combat/malfunction.ts';
import { rollScatter, SCATTER_DIRECTIONS } from '../../rules/combat/scatter.ts';
import { type WeaponId, weapon } from '../../rules/combat/weapons.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import { criticalRolls, readAs, rollEngineRepair, rowChances } from '../../rules/starships/critical-table.ts';
import { FACINGS, type FacingId } from '../../rules/starships/facings.ts';
import { count, figure, signed } from '../../text/format.ts';
import { describeLocation } from '../hit-location/location-table.ts';

interface RowRoll {
  /** The row's place in its table, or −1 if the roll picks none. */
  readonly row: number;
  /** The rows of any further rolls that the first called for. */
  readonly further?: readonly number[];
  readonly line: string;
}

export interface TableRoll {
  readonly title: string;
  /** What must be settled before the roll, such as the facing that was hit. */
  readonly choice?: {
    readonly label: string;
    /** A search picks an option by the first word of its name, or by any word of `also`. */
    readonly options: readonly { readonly id: string; readonly name: string; readonly also?: string }[];
  };
  readonly roll: (option: string, rules: HouseRules, dice: Dice) => RowRoll;
  /** Each row's chance, for a roll with too many branches to weigh at every tap. */
  readonly chances?: (option: string, rules: HouseRules) => readonly number[];
}

const FAULT_ROWS = Object.entries(FAULTS).flatMap(([family, { results }]) =>
  results.map(({ faces }) => ({ family, faces })),
);

/** One critical hit, with the dice that need no ship or crew to be named. */
function rollCritical(facing: FacingId, rules: HouseRules, dice: Dice): RowRoll {
  const rolls = Array.from(criticalRolls(facing, rules, dice), (roll, at) => {
    const { id, name } = roll.row;
    const repair = id === 'engine' ? `, ${rollEngineRepair(dice)} to repair` : '';
    const spent = id === 'roll-twice' && at > 0 ? ', which now does nothing' : '';
    return { row: roll.number - 1, line: `${figure(totalOf(roll.terms))}${readAs(roll)}: ${name}${repair}${spent}` };
  });
  const [row = -1, ...further] = rolls.map((roll) => roll.row);
  return { row, further, line: rolls.map(({ line }) => line).join('. ') };
}

/** The tables that are rolled on, by their ids. */
export const TABLE_ROLLS = {
  'hit-location-table': {
    title: 'Hit location',
    choice: {
      label: 'Kind of attack',
      options: [
        { id: 'ranged', name: 'Ranged' },
        { id: 'physical', name: `Physical (${signed(PHYSICAL_BONUS)})`, also: 'punch kick stab knife club melee' },
      ],
    },
    roll(kind, rules, dice) {
      const rolled = rollLocation(kind === 'physical', rules, dice);
      return { row: LOCATIONS.indexOf(locationOf(rolled.part)), line: describeLocation(rolled) };
    },
  },
  'scatter-table': {
    title: 'Grenade scatter',
    roll(_option, _rules, dice) {
      const { direction, metres } = rollScatter(Number.POSITIVE_INFINITY, dice);
      return { row: SCATTER_DIRECTIONS.findIndex(({ id }) => id === direction), line: `${metres} m ${direction}` };
    },
  },
  'malfunction-table': {
    title: 'Jam or overheat',
    choice: {
      label: 'Gun',
      options: [
        { id: 'slug-pistol', name: 'Slug' },
        { id: 'laser-pistol', name: 'Laser' },
        { id: 'plasma-pistol', name: 'Plasma' },
      ],
    },
    roll(id, _rules, dice) {
      const gun = weapon(id as WeaponId);
      // A second shot on the worst face puts every kind of gun at risk.
      const check = checkMalfunction(gun, 1, RISKY_FACE, dice);
      return {
        row: FAULT_ROWS.findIndex(({ family, faces }) => family === gun.family && faces.includes(check?.face ?? 0)),
        line: check?.rounds ? `${check.name}: out for ${count(check.rounds, 'round')}` : 'The gun keeps working',
      };
    },
  },
  'critical-table': {
    title: 'Critical hit',
    choice: {
      label: 'Facing hit',
      options: FACINGS.map(({ id, name, critical }) => ({ id, name: `${name} (${signed(critical)})` })),
    },
    roll: (facing, rules, dice) => rollCritical(facing as FacingId, rules, dice),
    chances: (facing, rules) => rowChances(facing as FacingId, rules),
  },
} as const satisfies Readonly<Record<string, TableRoll>>;

export type RolledTableId = keyof typeof TABLE_ROLLS;

/** The chance of each of a table's rows. */
export function rowOdds({ roll, chances }: TableRoll, option: string, rules: HouseRules): (row: number) => number {
  const known = chances?.(option, rules);
  if (known) return (row) => known[row] ?? 0;
  const outcomes = odds((dice) => roll(option, rules, dice).row);
  return (row) => chanceOf(outcomes, (rolled) => rolled === row);
}
