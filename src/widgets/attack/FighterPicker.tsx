import type { JSX } from 'preact';
import { type Character, nameOf } from '../../rules/character/character.ts';
import { READY_MADE } from '../../rules/character/ready-made.ts';
import { KIND } from '../../saves/character-schema.ts';
import { useActive, useSaved } from '../../state/library.ts';
import { Select } from '../../ui/Select.tsx';
import type { Bound } from '../../ui/use-form.ts';
import { ACTIVE, type Fighters, type Picked } from './use-fighters.ts';

const TYPED = { id: 'typed', name: 'By numbers', character: undefined };

const option = (id: string, character: Character, from: string): Picked & { name: string } => ({
  id,
  character,
  name: `${nameOf(character)} (${from})`,
});

const STOCK = READY_MADE.map((character) => option(character.name, character, character.career.toLowerCase()));

/** One of the reader's characters, a ready-made one, or nobody in particular. */
export function FighterPicker({
  label,
  value,
  onChange,
}: Bound<Picked | undefined> & { readonly label: string }): JSX.Element {
  const options = [TYPED, ...useSaved(KIND).map(({ id, data }) => option(id, data, 'yours')), ...STOCK];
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
  <div class="fields pair">
    <FighterPicker label="Who attacks" {...picks.bind('attacker')} />
    <FighterPicker label="Who is attacked" {...picks.bind('target')} />
  </div>
);
