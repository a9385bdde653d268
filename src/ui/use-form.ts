import { useState } from 'preact/hooks';

export interface Bound<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export interface Form<T> {
  readonly values: T;
  readonly change: (changes: Partial<T>) => void;
  /** The props that tie a control to one value: `<NumberField {...bind('speed')} />`. */
  readonly bind: <K extends keyof T>(key: K) => Bound<T[K]>;
}

/**
 * A widget's inputs. Only what the reader has changed is held, so the rest follows `start`: pass the active character's
 * numbers there and they appear without overwriting anything typed. Changes count only within the `scope` that they
 * were made in, such as a turn.
 */
export function useForm<T extends object>(start: T, scope?: unknown): Form<T> {
  const [held, hold] = useState<readonly [scope?: unknown, changed?: Partial<T>]>([]);
  const changedIn = ([under, changed]: typeof held): Partial<T> | undefined => (under === scope ? changed : undefined);
  const values = { ...start, ...changedIn(held) };
  const change = (changes: Partial<T>): void => hold((before) => [scope, { ...changedIn(before), ...changes }]);
  return {
    values,
    change,
    bind: (key) => ({ value: values[key], onChange: (value) => change({ [key]: value } as unknown as Partial<T>) }),
  };
}
