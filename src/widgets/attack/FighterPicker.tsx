import type { JSX } from 'preact';
import { KIND } from '../../saves/character-schema.ts';
import { useActive } from '../../state/library.ts';
import { Select } from '../../ui/Select.tsx';
import type { Bound } from '../../ui/use-form.ts';
import { useCast } from './use-cast.ts';
import { ACTIVE, type Fighters, type Picked } from './use-fighters.ts';

const TYPED = { id: 'typed', name: 'By numbers', character: undefined };

/** One of the reader's characters, a ready-made one, or nobody in particular. */
export function FighterPicker({
  label,
  value,
  onChange,
}: Bound<Picked | undefined> & { readonly label: string }): JSX.Element {
  const options = [TYPED, ...useCast()];
  const active = useActive(KIND);
  return (
    <Select
      label={label}
      options={options}
      value={(value?.id === ACTIVE ? active?.id : value?.id) ?? TYPED.id}
      onChange={(id) => onChange(options.find((each) => each.id === id))}
    />
  );
}

export const FighterPickers = ({ picks }: { readonly picks: Fighters['picks'] }): JSX.Element => (
  <div class="pair">
    <FighterPicker label="Who attacks" {...picks.bind('attacker')} />
    <FighterPicker label="Who is attacked" {...picks.bind('target')} />
  </div>
);
