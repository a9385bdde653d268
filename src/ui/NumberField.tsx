import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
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

  // Refused text takes the value back to where the typing began, or a refused 500 would leave 50 behind.
  const before = useRef(value);
  const begin = (): void => {
    before.current = value;
  };
  if (!own) begin();
  const type = (text: string): void => {
    const reading = readNumber(text, label, limits);
    const left = reading.ok ? reading.value : before.current;
    setTyped({ text, label, left, problem: reading.ok ? undefined : reading.problem });
    if (reading.ok || left !== value) onChange(left);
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

  // Where decimals are allowed it goes ungrouped, since 1,500 less its last digit would read as one and a half.
  const written = modifier ? signed(value) : figure(value);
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
          value={own?.text ?? (limits.decimal ? written.replaceAll(',', '') : written)}
          aria-invalid={own?.problem ? true : undefined}
          aria-describedby={own?.problem && `${id}-problem`}
          onFocus={begin}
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
