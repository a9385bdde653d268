import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { steady } from './steady.tsx';
import type { Bound } from './use-form.ts';
import './fields.css';

/** The rules' own tables have this shape, so most can be passed as they are. */
export interface Option<T> {
  readonly id: T;
  readonly name: string;
  readonly disabled?: boolean;
}

export interface ChoiceProps<T> extends Bound<T> {
  readonly label: string;
  readonly options: readonly Option<T>[];
  readonly broad?: boolean;
  /** Leaves the label to screen readers. */
  readonly bare?: boolean;
}

/** One of a few, all in view. For a long list, use `Select`. */
export const Choice = steady(function Choice<T>({
  label,
  options,
  value,
  onChange,
  broad,
  bare,
}: ChoiceProps<T>): JSX.Element {
  const group = useId();
  return (
    <fieldset class={broad ? 'field broad' : 'field'}>
      <legend class={bare ? 'unseen' : undefined}>{label}</legend>
      <div class="choice">
        {options.map(({ id, name, disabled }) => (
          <label>
            <input
              type="radio"
              autocomplete="off"
              name={group}
              checked={id === value}
              disabled={disabled}
              onChange={() => onChange(id)}
            />
            {name}
          </label>
        ))}
      </div>
    </fieldset>
  );
});
