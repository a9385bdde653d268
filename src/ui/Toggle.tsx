import type { JSX } from 'preact';
import type { Bound } from './use-form.ts';
import './fields.css';

interface Props extends Bound<boolean> {
  readonly label: string;
  readonly disabled?: boolean;
}

export const Toggle = ({ label, value, onChange, disabled }: Props): JSX.Element => (
  <label class="toggle">
    <input
      type="checkbox"
      autocomplete="off"
      checked={value}
      disabled={disabled}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
    {label}
  </label>
);
