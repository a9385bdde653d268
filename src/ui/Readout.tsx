import type { ComponentChildren, JSX } from 'preact';
import './results.css';

interface Props {
  readonly label: string;
  /** The name of the `<output>`, in kebab case. It holds the value alone, without the unit. */
  readonly name: string;
  readonly unit?: string;
  readonly children: ComponentChildren;
}

/** One computed figure. Set several side by side in a `.readouts`. */
export const Readout = ({ label, name, unit, children }: Props): JSX.Element => (
  <label class="readout">
    <span>{label} </span>
    <output name={name}>{children}</output>
    {unit && <small> {unit}</small>}
  </label>
);
