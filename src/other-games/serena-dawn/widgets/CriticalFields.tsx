import type { JSX } from 'preact';
import { NumberField } from '../../../ui/NumberField.tsx';
import type { Bound } from '../../../ui/use-form.ts';
import { binder } from '../../binder.ts';
import type { Criticals } from '../rules/check.ts';

export const CRITICAL_BOUNDS = { successTo: { min: 3, max: 8 }, failureFrom: { min: 9, max: 18 } } as const;

/** The limits of critical rolls, which the house rules leave to GURPS. */
export function CriticalFields({ value, onChange }: Bound<Criticals>): JSX.Element {
  const bind = binder(value, (changes) => onChange({ ...value, ...changes }));
  return (
    <div class="fields">
      <NumberField label="Critical success up to" {...CRITICAL_BOUNDS.successTo} {...bind('successTo')} />
      <NumberField label="Critical failure from" {...CRITICAL_BOUNDS.failureFrom} {...bind('failureFrom')} />
    </div>
  );
}

export const writeCriticals = ({ successTo, failureFrom }: Criticals): string =>
  `up to ${successTo}, and from ${failureFrom}`;
