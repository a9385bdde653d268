import type { Dice } from '../../../dice/dice.ts';
import { formula, rollFormula } from '../../../dice/formula.ts';
import { CHECK_DICE, NAMED_CRITICALS } from './check.ts';

export const RESULTS_DIE = formula(1, 6);
export const REPAIR_DIE = formula(1, 6);
export const RESULT_COLUMNS = 7;

export const GRADES = [
  { id: 'light', name: 'Light', repair: 10_000 },
  { id: 'medium', name: 'Medium', repair: 100_000 },
  { id: 'heavy', name: 'Heavy', repair: 1_000_000 },
] as const;

/** How many results of each grade. */
export type Damage = Readonly<Record<(typeof GRADES)[number]['id'], number>>;

export const NO_DAMAGE: Damage = { light: 0, medium: 0, heavy: 0 };

const row = (odds: number, entries: string): { odds: number; results: Damage[] } => ({
  odds,
  results: entries.split(' ').map((entry) => {
    const [light = 0, medium = 0, heavy = 0] = [...entry].map(Number);
    return { light, medium, heavy };
  }),
});

/** Each entry is three digits: light, medium, heavy. A row stops where its results do. */
export const RESULTS = [
  row(5, '100'),
  row(10, '110 100'),
  row(20, '210 110 100'),
  row(50, '220 210 110 100 100'),
  row(100, '320 220 210 110 100 100'),
  row(200, '321 221 220 210 110 100 100'),
  row(500, '322 321 221 221 211 111 110'),
  row(1000, '333 332 322 222 221 211 111'),
] as const;

export const isDamaged = ({ light, medium, heavy }: Damage): boolean => light + medium + heavy > 0;

/** The row for these odds after tactics, or −1 if they fall short of the table. */
export function rowFor(firepower: number, defence: number, shift: number): number {
  const reached = RESULTS.filter(({ odds }) => firepower >= odds * defence).length - 1;
  // Tactics cannot lift an attack on to the table, or an unarmed ship could do damage.
  return reached < 0 ? -1 : Math.min(RESULTS.length - 1, reached + shift);
}

export function rollResults(row: number, modifier: number, dice: Dice): Damage {
  if (row < 0) return NO_DAMAGE;
  const column = Math.max(1, Math.min(RESULT_COLUMNS, rollFormula(RESULTS_DIE, dice, 'Results') + modifier));
  return RESULTS[row]?.results[column - 1] ?? NO_DAMAGE;
}

export interface Harm {
  /** After any results have moved up a grade. */
  readonly damage: Damage;
  /** The rolls to look up in GURPS Space. */
  readonly lookUps: readonly { readonly grade: keyof Damage; readonly roll: number }[];
  readonly destroyed: boolean;
}

export function rollDamageTables(results: Damage, dice: Dice): Harm {
  const damage = { ...NO_DAMAGE };
  const lookUps: Harm['lookUps'][number][] = [];
  let raised = 0;
  for (const { id, name } of GRADES) {
    const rolls = Array.from({ length: results[id] + raised }, () => rollFormula(CHECK_DICE, dice, `${name} damage`));
    const settled = rolls.filter((roll) => roll < NAMED_CRITICALS.failureFrom);
    lookUps.push(...settled.map((roll) => ({ grade: id, roll })));
    raised = rolls.length - settled.length;
    damage[id] = id === 'heavy' ? rolls.length : settled.length;
  }
  return { damage, lookUps, destroyed: raised > 0 };
}

export const rollRepairs = (damage: Damage, dice: Dice): number =>
  GRADES.reduce(
    (bill, { id, name, repair }) => bill + dice.sum(damage[id], REPAIR_DIE.sides, `${name} repairs`) * repair,
    0,
  );
