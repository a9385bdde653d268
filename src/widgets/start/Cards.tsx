import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Bound } from '../../ui/use-form.ts';
import '../../ui/fields.css';

interface Props extends Bound<string> {
  readonly label: string;
  readonly cards: readonly { readonly id: string; readonly name: string; readonly note: string }[];
}

/** A choice whose options each have a second line. */
export function Cards({ label, cards, value, onChange }: Props): JSX.Element {
  const group = useId();
  return (
    <div class="choice scene-cards" role="radiogroup" aria-label={label}>
      {cards.map(({ id, name, note }) => (
        <label>
          <input type="radio" autocomplete="off" name={group} checked={id === value} onChange={() => onChange(id)} />
          <b>{name}</b> <small>{note}</small>
        </label>
      ))}
    </div>
  );
}
