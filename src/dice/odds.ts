import type { Dice, Rule } from './dice.ts';
import { kept } from './kept.ts';
import { spread } from './spread.ts';
import { sumOf } from './working.ts';

export interface Outcome<T> {
  readonly value: T;
  readonly chance: number;
}

interface Fork {
  readonly branches: readonly Outcome<number>[];
  taken: number;
}

const known = new Map<string, Outcome<number>[]>();

const totals = (count: number, sides: number): Outcome<number>[] =>
  kept(known, `${count}D${sides}`, () =>
    Array.from(spread(Array(count).fill(sides)), (chance, at) => ({ value: count + at, chance })).filter(
      ({ chance }) => chance > 0,
    ),
  );

function only(sides: number, keep: (face: number) => boolean): Outcome<number>[] {
  const faces = totals(1, sides).filter(({ value }) => keep(value));
  return faces.map(({ value }) => ({ value, chance: 1 / faces.length }));
}

/**
 * Every way that a rule can turn out, found by running it once down each branch of its dice.
 * The cost is the product of the branches on a path, so weigh one step at a time and join steps with `follow`.
 * The rule must end on every path: reroll with `keep`, not with a loop.
 */
export function odds<T>(rule: Rule<T>): Outcome<T>[] {
  const outcomes: Outcome<T>[] = [];
  const path: Fork[] = [];
  let depth = 0;
  let chance = 1;
  const take = (branches: () => readonly Outcome<number>[]): number => {
    const fork = path[depth] ?? { branches: branches(), taken: 0 };
    path[depth++] = fork;
    const branch = fork.branches[fork.taken] as Outcome<number>;
    chance *= branch.chance;
    return branch.value;
  };
  const dice: Dice = {
    roll: (sides, _label, keep) => take(() => (keep ? only(sides, keep) : totals(1, sides))),
    sum: (count, sides) => (count > 0 ? take(() => totals(count, sides)) : 0),
  };
  do {
    depth = 0;
    chance = 1;
    const value = rule(dice);
    outcomes.push({ value, chance });
    for (let fork = path.at(-1); fork && ++fork.taken === fork.branches.length; fork = path.at(-1)) path.pop();
  } while (path.length > 0);
  return outcomes;
}

/** Joins outcomes that share a key, keeping the first value of each. */
export function merge<T>(outcomes: readonly Outcome<T>[], key: (value: T) => unknown = (value) => value): Outcome<T>[] {
  const merged = new Map<unknown, { readonly value: T; chance: number }>();
  for (const { value, chance } of outcomes) {
    const id = key(value);
    const held = merged.get(id);
    if (held) held.chance += chance;
    else merged.set(id, { value, chance });
  }
  return [...merged.values()];
}

/** The outcomes of something that no die decides, from which to start a run of steps. */
export const certain = <T>(value: T): Outcome<T>[] => [{ value, chance: 1 }];

/** Follows each outcome with a step whose own outcomes are known already. It merges nothing. */
export function chain<T, U>(outcomes: readonly Outcome<T>[], next: (value: T) => readonly Outcome<U>[]): Outcome<U>[] {
  const ends: Outcome<U>[] = [];
  for (const before of outcomes)
    for (const { value, chance } of next(before.value)) ends.push({ value, chance: chance * before.chance });
  return ends;
}

/** Follows each outcome with one more step, and merges states that share a key so that a long run stays small. */
export const follow = <T, U>(
  outcomes: readonly Outcome<T>[],
  step: (value: T, dice: Dice) => U,
  key?: (value: U) => unknown,
): Outcome<U>[] =>
  merge(
    chain(outcomes, (value) => odds((dice) => step(value, dice))),
    key,
  );

export const chanceOf = <T>(outcomes: readonly Outcome<T>[], holds: (value: T) => boolean): number =>
  sumOf(outcomes, ({ value, chance }) => (holds(value) ? chance : 0));

export const meanOf = <T>(outcomes: readonly Outcome<T>[], measure: (value: T) => number): number =>
  sumOf(outcomes, ({ value, chance }) => measure(value) * chance);
