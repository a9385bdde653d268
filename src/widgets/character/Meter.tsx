import type { JSX } from 'preact';
import { figure } from '../../text/format.ts';
import { Readout } from '../../ui/Readout.tsx';
import './meter.css';

interface Props {
  readonly label: string;
  readonly name: string;
  readonly total: number;
  readonly left: number;
}

/** A pool of points, as a figure and as a row of tokens that empty as they are spent. */
export const Meter = ({ label, name, total, left }: Props): JSX.Element => (
  <div class={left < 0 ? 'meter over' : 'meter'}>
    <Readout label={label} name={name} unit={`of ${total}`}>
      {figure(left)}
    </Readout>
    <p aria-hidden="true">
      {Array.from({ length: total }, (_, at) => (
        <i class={at < left ? 'full' : undefined} />
      ))}
    </p>
  </div>
);
