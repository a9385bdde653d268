import type { Dice } from '../../../dice/dice.ts';
import { formula } from '../../../dice/formula.ts';
import { signed } from '../../../text/format.ts';

export const PERCENTILE = formula(1, 100);
/** The numbered columns of the chart. One more stands past each end: −X and +X. */
export const COLUMNS = { lowest: -5, highest: 10 } as const;
export const RED_DAMAGE = 1.25;

/** A run of columns, with how many of the lowest faces are Red and how many of the highest are Black. */
export interface ColumnGroup {
  readonly from: number;
  readonly to: number;
  readonly red: number;
  readonly black: number;
}

export const COLUMN_GROUPS: readonly ColumnGroup[] = [
  { from: COLUMNS.lowest - 1, to: COLUMNS.lowest - 1, red: 0, black: 3 },
  { from: COLUMNS.lowest, to: 5, red: 1, black: 2 },
  { from: 6, to: COLUMNS.highest, red: 2, black: 1 },
  { from: COLUMNS.highest + 1, to: COLUMNS.highest + 1, red: 3, black: 0 },
];

export const ALL_COLUMNS = Array.from(
  { length: COLUMNS.highest - COLUMNS.lowest + 3 },
  (_, at) => COLUMNS.lowest - 1 + at,
);

export const columnOf = (total: number): number => Math.max(COLUMNS.lowest - 1, Math.min(COLUMNS.highest + 1, total));

export function writeColumn(total: number): string {
  if (total < COLUMNS.lowest) return '−X';
  return total > COLUMNS.highest ? '+X' : signed(total);
}

const groupOf = (total: number): ColumnGroup => COLUMN_GROUPS.find(({ to }) => columnOf(total) <= to) as ColumnGroup;

/** A face as percentile dice show it: "07", and "00" for 100. */
export const writeFace = (face: number): string => String(face).padStart(2, '0').slice(-2);

function writeFaces(from: number, to: number): string {
  if (from > to) return 'Never';
  return from === to ? writeFace(from) : `${writeFace(from)}–${writeFace(to)}`;
}

export const redFaces = (total: number): string => writeFaces(1, groupOf(total).red);

export const blackFaces = (total: number): string =>
  writeFaces(PERCENTILE.sides + 1 - groupOf(total).black, PERCENTILE.sides);

export interface ColumnRoll {
  readonly total: number;
  readonly face: number;
  /** Every other colour is on the chart in Zebulon's Guide, which the house rules do not reprint. */
  readonly colour: 'red' | 'black' | 'chart';
}

export const rollPercentile = (dice: Dice, label: string): number =>
  dice.roll(PERCENTILE.sides, `${label} (00 is ${PERCENTILE.sides})`);

export function rollColumn(total: number, dice: Dice): ColumnRoll {
  const { red, black } = groupOf(total);
  const face = rollPercentile(dice, 'Result');
  if (face <= red) return { total, face, colour: 'red' };
  return { total, face, colour: face > PERCENTILE.sides - black ? 'black' : 'chart' };
}
