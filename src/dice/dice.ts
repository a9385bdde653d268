import { sumOf } from './working.ts';

/** The only source of chance for a rule. The label tells a reader what the die is for: "To hit", "Damage". */
export interface Dice {
  /** One die. With `keep`, it is rolled again until it shows a face that `keep` accepts. */
  roll(sides: number, label: string, keep?: (face: number) => boolean): number;
  /** The total of several dice. Prefer it to a loop of `roll`: `odds` then walks totals, not every set of faces. */
  sum(count: number, sides: number, label: string): number;
}

/** A rule with its input already given, so that it can be rolled, replayed or weighed. */
export type Rule<T> = (dice: Dice) => T;

/** Dice that fell together. */
export interface Throw {
  readonly label: string;
  readonly sides: number;
  readonly faces: readonly number[];
}

export interface Played<T> {
  readonly result: T;
  readonly throws: readonly Throw[];
}

/** A request for `count` faces of one kind of die. */
export interface Wanted {
  readonly count: number;
  readonly sides: number;
  readonly label: string;
}

export type Draw = (wanted: Wanted) => readonly number[];

/** Runs a rule on faces from `draw`, and keeps every face that it used. */
export function play<T>(rule: Rule<T>, draw: Draw): Played<T> {
  const throws: Throw[] = [];
  const sum = (count: number, sides: number, label: string): number => {
    if (count <= 0) return 0;
    const faces = draw({ count, sides, label });
    throws.push({ label, sides, faces });
    return sumOf(faces);
  };
  const roll: Dice['roll'] = (sides, label, keep) => {
    let face = sum(1, sides, label);
    while (keep && !keep(face)) face = sum(1, sides, `${label}, rerolled`);
    return face;
  };
  return { result: rule({ roll, sum }), throws };
}

/** The faces in the order that they fell, which is all that `replay` needs. */
export const facesOf = (throws: readonly Throw[]): number[] => throws.flatMap(({ faces }) => faces);
