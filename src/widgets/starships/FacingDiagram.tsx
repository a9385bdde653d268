import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { FACINGS, type FacingId } from '../../rules/starships/facings.ts';
import './facing-diagram.css';

interface Props {
  readonly label: string;
  readonly value?: FacingId;
  /** Without it, the diagram is only a picture. */
  readonly onChange?: (facing: FacingId) => void;
  /** A few words under each facing's name: its armour, say. */
  readonly note?: (facing: FacingId) => string;
}

/** A ship seen from above her starboard quarter: back to front, each face with the facing that it belongs to. */
const FACES: readonly (readonly [string, FacingId?])[] = [
  ['M177 46l19-19v7l-19 28z', 'fore'],
  ['M153 34l36-10 7 3-19 19z', 'fore'],
  ['M104 54l49-20 24 12-49 21z', 'upper'],
  ['M128 67l49-21v16l-49 21z', 'starboard'],
  ['M104 54l24 13v16l-24-13z', 'aft'],
  ['M143 41l10-4 9 4v5l-10 4-9-4zl9 4 10-4m-10 4v5'],
  ['M114 66l4 2v3l-18 8-4-5z'],
  ['M84 74l11-7 16 8v13l-15 3-12-6zl12 6 15-5m-15 5v11'],
];

const ARROWS: Readonly<Record<FacingId, string>> = {
  port: 'M116 40L52 9m5 7l-5-7h9',
  upper: 'M140 32V3m-4 7l4-7 4 7',
  fore: 'M203 22l27-13m-9 0h9l-5 7',
  aft: 'M78 86l-28 13m9 0h-9l5-7',
  underside: 'M140 84v21m-4-7l4 7 4-7',
  starboard: 'M166 73l62 26m-5-7l5 7-9 1',
};

/** The six facings, each at the end of its arrow. */
export function FacingDiagram({ label, value, onChange, note }: Props): JSX.Element {
  const group = useId();
  const Cell = onChange ? 'label' : 'span';
  return (
    <fieldset class="facings">
      <legend class={onChange ? undefined : 'unseen'}>{label}</legend>
      <div>
        <svg class="drawing" viewBox="0 0 280 108" aria-hidden="true" stroke-linejoin="round">
          {FACES.map(([outline, facing]) => (
            <path class={facing && facing === value ? 'warm' : 'tint'} d={outline} />
          ))}
          {FACINGS.map(({ id }) => (
            <path class={id === value ? 'chosen' : undefined} d={ARROWS[id]} />
          ))}
        </svg>
        {FACINGS.map(({ id, name }) => (
          <Cell class={id === value ? `${id} chosen` : id}>
            {onChange && (
              <input
                type="radio"
                autocomplete="off"
                name={group}
                checked={id === value}
                onChange={() => onChange(id)}
              />
            )}
            <b>{name}</b> {note && <small>{note(id)} </small>}
          </Cell>
        ))}
      </div>
    </fieldset>
  );
}
