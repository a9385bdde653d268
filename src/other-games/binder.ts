import type { Form } from '../ui/use-form.ts';

/** The `bind` of `useForm`, for values that live elsewhere: in a draft, or in one part of it. */
export const binder =
  <T extends object>(values: T, change: (changes: Partial<T>) => void): Form<T>['bind'] =>
  (key) => ({ value: values[key], onChange: (value) => change({ [key]: value } as unknown as Partial<T>) });

/** A list with one item put in or taken out, as a tick box asks. */
export const toggled = <T>(items: readonly T[], item: T, on: boolean): T[] =>
  items.filter((other) => other !== item).concat(on ? [item] : []);
