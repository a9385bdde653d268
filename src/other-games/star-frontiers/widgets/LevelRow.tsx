import type { JSX } from 'preact';
import { NumberField } from '../../../ui/NumberField.tsx';
import type { Bound } from '../../../ui/use-form.ts';
import './level-row.css';

interface Props extends Bound<number> {
  readonly name: string;
  readonly note: string;
  readonly min: number;
  readonly max: number;
  /** How many pips to outline: the limit, or the level that is needed. */
  readonly room: number;
}

const PIP = 11;

const pips = (many: number): string => Array.from({ length: many }, (_, at) => `M${at * PIP + 1} 1h8v8h-8z`).join('');

/** A skill or a language, with its level as pips and a stepper. Set several in an `.sf-levels`. */
export const LevelRow = ({ name, note, room, ...field }: Props): JSX.Element => (
  <div class="sf-level">
    <div>
      <b>{name}</b>
      <svg class="drawing" viewBox={`0 0 ${field.max * PIP} 10`} aria-hidden="true">
        <path d={pips(room)} />
        <path class="solid" d={pips(field.value)} />
      </svg>
      <small class="note">{note}</small>
    </div>
    <NumberField label={name} bare {...field} />
  </div>
);
