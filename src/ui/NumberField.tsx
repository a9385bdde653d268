import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { figure, signed } from '../text/format.ts';
import { type NumberLimits, readNumber } from '../text/read-number.ts';
import { Alert } from './Alert.tsx';
import { steady } from './steady.tsx';
import type { Bound } from './use-form.ts';
import { useRefusal } from './use-refusal.ts';
import './fields.css';

interface Props extends NumberLimits, Bound<number> {
  readonly label: string;
  readonly step?: number;
  /** Shows a plus sign, for a modifier. */
  readonly modifier?: boolean;
  /** Takes two columns of `.fields`, for a long number or label. */
  readonly broad?: boolean;
  /** Leaves the label to screen readers, where a table row already names the field. */
  readonly bare?: boolean;
}

/** A number that can be typed or stepped. `onChange` hears only good values; bad text stays, with the reason. */
export const NumberField = steady(function NumberField({
  label,
  value,
  onChange,
  step = 1,
  modifier,
  broad,
  bare,
  ...limits
}: Props): JSX.Element {
  const id = useId();
  // What was typed stands for as long as the value is the one that it left behind, under the same label.
  const [typed, setTyped] = useState<{ text: string; label: string; left: number; problem?: string }>();
  const own = typed?.left === value && typed.label === label ? typed : undefined;
  const field = useRefusal(Boolean(own?.problem), () => setTyped(undefined));

  const type = (text: string): void => {
    const reading = readNumber(text, label, limits);
    setTyped({ text, label, ...(reading.ok ? { left: reading.value } : { left: value, problem: reading.problem }) });
    if (reading.ok) onChange(reading.value);
  };
  const stepped = (by: number): number => Math.min(limits.max, Math.max(limits.min, Number((value + by).toFixed(6))));
  const move = (by: number): void => {
    setTyped(undefined);
    if (stepped(by) !== value) onChange(stepped(by));
  };
  const stepper = (by: number, verb: string, sign: string): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${verb} ${label}`}
      aria-disabled={stepped(by) === value || undefined}
      onClick={() => move(by)}
    >
      {sign}
    </button>
  );

  return (
    <div class={broad ? 'field broad' : 'field'}>
      <label for={id} class={bare ? 'unseen' : undefined}>
        {limits.unit ? `${label} (${limits.unit})` : label}
      </label>
      <div class="stepper">
        {stepper(-step, 'Lower', '−')}
        <input
          id={id}
          ref={field}
          inputMode={limits.decimal ? 'decimal' : 'numeric'}
          autocomplete="off"
          value={own?.text ?? (modifier ? signed(value) : figure(value))}
          aria-invalid={own?.problem ? true : undefined}
          aria-describedby={own?.problem && `${id}-problem`}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
            event.preventDefault();
            move(event.key === 'ArrowUp' ? step : -step);
          }}
        />
        {stepper(step, 'Raise', '+')}
      </div>
      <Alert id={`${id}-problem`}>{own?.problem}</Alert>
    </div>
  );
});
