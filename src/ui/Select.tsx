import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { ChoiceProps } from './Choice.tsx';
import { steady } from './steady.tsx';
import './fields.css';

/** One of many. */
export const Select = steady(function Select<T extends string | number>({
  label,
  options,
  value,
  onChange,
  broad,
  bare,
}: ChoiceProps<T>): JSX.Element {
  const field = useId();
  const choose = (picked: string): void => {
    const option = options.find(({ id }) => String(id) === picked);
    if (option) onChange(option.id);
  };
  // The values are text, as the DOM has them, or Preact would set each again at every change.
  return (
    <div class={broad ? 'field broad' : 'field'}>
      <label for={field} class={bare ? 'unseen' : undefined}>
        {label}
      </label>
      <select
        id={field}
        autocomplete="off"
        value={`${value}`}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {options.map(({ id, name, disabled }) => (
          <option key={id} value={`${id}`} disabled={disabled}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
});
