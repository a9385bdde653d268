import type { Notation } from './notation.ts';
import { spread } from './spread.ts';

export interface Distribution {
  readonly min: number;
  readonly max: number;
  readonly mean: number;
  /** The chance of each total from `min` to `max`. */
  readonly chances: Float64Array;
}

/** The exact odds of a notation. It agrees with `odds`, but convolves the groups where `odds` would multiply them. */
export function distributionOf({ groups, modifier }: Notation): Distribution {
  const min = groups.reduce((total, { sign, count, sides }) => total + count * (sign > 0 ? 1 : -sides), modifier);
  const chances = spread(groups.flatMap(({ count, sides }) => Array<number>(count).fill(sides)));
  const max = min + chances.length - 1;
  return { min, max, mean: (min + max) / 2, chances };
}
