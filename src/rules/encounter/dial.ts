import { LIMITS } from './limits.ts';

/** One number that the game master can overrule. Saved steps name it by its id, and a choice by its place in `options`. */
export interface Dial<T> {
  readonly id: string;
  readonly label: string;
  /** The heading that it stands under. */
  readonly group: string;
  readonly min: number;
  readonly max: number;
  readonly options?: readonly string[];
  readonly value: number;
  readonly set: (owner: T, value: number) => T;
}

type Range = { readonly min: number; readonly max: number } | readonly string[];

export type DialMaker<T> = (id: string, label: string, value: number, set: Dial<T>['set'], range?: Range) => Dial<T>;

export const upTo = (max: number): Range => ({ min: 0, max });

/** Makes the dials that stand under one heading. */
export const dialsUnder =
  <T>(group: string): DialMaker<T> =>
  (id, label, value, set, range = LIMITS.points) => ({
    id,
    label,
    group,
    value,
    set,
    ...('min' in range ? range : { min: 0, max: range.length - 1, options: range }),
  });
