import { figure } from '../text/format.ts';

/** The address of a rule, such as '/rules/wounds/#flesh-wounds'. Write it as one literal: the build checks it. */
export type RuleRef = `/${string}`;

/** One step of a result's working: "−2 running", and the rule that says so. */
export interface Term {
  readonly value: number;
  readonly label: string;
  readonly rule: RuleRef;
}

export const term = (value: number, label: string, rule: RuleRef): Term => ({ value: value || 0, label, rule });

export const sumOf = <T>(items: readonly T[], measure: (item: T) => number = Number): number =>
  items.reduce((total, item) => total + measure(item), 0);

export const totalOf = (terms: readonly Term[]): number => sumOf(terms, ({ value }) => value);

/** The terms worth showing: the first, and each later one that changes the total. */
export const telling = (terms: readonly Term[]): Term[] => terms.filter(({ value }, at) => at === 0 || value !== 0);

/** A term's number as it stands in a sum: "7" to open, then "− 2" or "+ 1". */
export const writeValue = (value: number, at: number): string =>
  at === 0 ? figure(value) : `${value < 0 ? '−' : '+'} ${figure(Math.abs(value))}`;

/** "7 skill − 2 running + 1 short range = 6". */
export const writeWorking = (terms: readonly Term[]): string =>
  `${telling(terms)
    .map(({ value, label }, at) => `${writeValue(value, at)} ${label}`)
    .join(' ')} = ${figure(totalOf(terms))}`;
