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
 * numbers there and they appear without overwriting anything typed.
 */
export function useForm<T extends object>(start: T): Form<T> {
  const [changed, setChanged] = useState<Partial<T>>({});
  const values = { ...start, ...changed };
  const change = (changes: Partial<T>): void => setChanged((before) => ({ ...before, ...changes }));
  return {
    values,
    change,
    bind: (key) => ({ value: values[key], onChange: (value) => setChanged((before) => ({ ...before, [key]: value })) }),
  };
}
