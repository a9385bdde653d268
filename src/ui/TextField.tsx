import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Alert } from './Alert.tsx';
import { steady } from './steady.tsx';
import type { Bound } from './use-form.ts';
import './fields.css';

interface Props extends Bound<string> {
  readonly label: string;
  /** More than one makes it a text area. */
  readonly lines?: number;
  readonly placeholder?: string;
  readonly suggestions?: readonly string[];
  readonly problem?: string;
  readonly broad?: boolean;
  readonly onEnter?: () => void;
}

/** Free text. `onChange` hears every keystroke, so a tab closed mid-word loses nothing. */
export const TextField = steady(function TextField({
  label,
  value,
  onChange,
  lines = 1,
  placeholder,
  suggestions,
  problem,
  broad,
  onEnter,
}: Props): JSX.Element {
  const id = useId();
  const shared = {
    id,
    value,
    placeholder,
    autocomplete: 'off',
    'aria-invalid': problem ? true : undefined,
    'aria-describedby': problem && `${id}-problem`,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value),
  };
  return (
    <div class={broad ? 'field broad' : 'field'}>
      <label for={id}>{label}</label>
      {lines > 1 ? (
        <textarea {...shared} rows={lines} />
      ) : (
        <input
          {...shared}
          list={suggestions && `${id}-list`}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.isComposing) return;
            // Or the key would go on to press whatever `onEnter` gives the focus to.
            event.preventDefault();
            onEnter?.();
          }}
        />
      )}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((suggestion) => (
            <option value={suggestion} />
          ))}
        </datalist>
      )}
      <Alert id={`${id}-problem`}>{problem}</Alert>
    </div>
  );
});
