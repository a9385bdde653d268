import type { Dice } from '../../dice/dice.ts';
import { formula, rollFormula } from '../../dice/formula.ts';
import { chanceOf, odds } from '../../dice/odds.ts';
import { type Term, term, totalOf } from '../../dice/working.ts';
import { count, figure } from '../../text/format.ts';
import { difficulty } from '../core/difficulty.ts';
import type { HouseRules } from '../house-rules.ts';
import { type FacingId, facingOf } from './facings.ts';

export const CRITICAL_DIE = formula(1, 12);

/** In the order of the table, from 1. */
export const CRITICALS = [
  { id: 'engine', name: 'Engine' },
  { id: 'thrusters', name: 'Thrusters' },
  { id: 'life-support', name: 'Life support' },
  { id: 'sensors', name: 'Sensors' },
  { id: 'bridge', name: 'Bridge' },
  { id: 'gravity', name: 'Gravity' },
  { id: 'armour', name: 'Armour' },
  { id: 'hull', name: 'Hull' },
  { id: 'weapon', name: 'Weapon' },
  { id: 'communications', name: 'Communications' },
  { id: 'roll-twice', name: 'Roll twice' },
  { id: 'no-effect', name: 'No effect' },
] as const;

export const ENGINE_REPAIR = { days: formula(1, 6), thousands: formula(1, 6) } as const;
export const LIFE_SUPPORT_TASK = difficulty('easy');
export const BRIDGE_DAMAGE = formula(1, 6);
export const CRITICAL_LOSS = { armour: 1, hull: 2 } as const;
/** The labels of the rolls that "roll twice" calls for. */
const FURTHER_ROLLS = ['First of two', 'Second of two'] as const;

export type CriticalRow = (typeof CRITICALS)[number];
export type CriticalId = CriticalRow['id'];

export interface TableRoll {
  /** The die, then the facing's modifier. */
  readonly terms: readonly Term[];
  /** The row's number. It differs from the total of the terms if that fell off the table. */
  readonly number: number;
  readonly row: CriticalRow;
}

export function rollOnTable(facing: FacingId, rules: HouseRules, dice: Dice, label = 'Critical hit'): TableRoll {
  const { name, critical } = facingOf(facing);
  const onTable = (total: number): number => Math.min(CRITICALS.length, Math.max(1, total));
  const fits = (face: number): boolean => onTable(face + critical) === face + critical;
  const face = dice.roll(CRITICAL_DIE.sides, label, rules.rerollCriticals ? fits : undefined);
  const terms = [
    term(face, 'rolled', '/rules/starship-combat/#critical-hits'),
    term(critical, name.toLowerCase(), '/rules/starship-combat/#critical-facing-table'),
  ];
  const number = onTable(totalOf(terms));
  return { terms, number, row: CRITICALS[number - 1] as CriticalRow };
}

/** What follows a total that fell off the table: ", read as 12". */
export const readAs = ({ terms, number }: TableRoll): string =>
  totalOf(terms) === number ? '' : `, read as ${number}`;

/** The rolls of one critical hit. Each is made only when it is asked for, so the dice of its effect come before the next. */
export function* criticalRolls(facing: FacingId, rules: HouseRules, dice: Dice): Generator<TableRoll> {
  const first = rollOnTable(facing, rules, dice);
  yield first;
  if (first.row.id === 'roll-twice') for (const label of FURTHER_ROLLS) yield rollOnTable(facing, rules, dice, label);
}

/** What mending the engine takes, as "3 days and 4,000 credits". */
export function rollEngineRepair(dice: Dice): string {
  const days = rollFormula(ENGINE_REPAIR.days, dice, 'Days to repair');
  const thousands = rollFormula(ENGINE_REPAIR.thousands, dice, 'Thousands of credits');
  return `${count(days, 'day')} and ${figure(thousands * 1000)} credits`;
}

/** The chance of each row on the first roll, in the order of the table. */
export function rowChances(facing: FacingId, rules: HouseRules): number[] {
  const rows = odds((dice) => rollOnTable(facing, rules, dice).row);
  return CRITICALS.map((row) => chanceOf(rows, (rolled) => rolled === row));
}
