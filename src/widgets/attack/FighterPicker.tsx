import type { JSX } from 'preact';
import { type Character, nameOf } from '../../rules/character/character.ts';
import { READY_MADE } from '../../rules/character/ready-made.ts';
import { KIND } from '../../saves/character-schema.ts';
import { useSaved } from '../../state/library.ts';
import { Select } from '../../ui/Select.tsx';
import type { Bound } from '../../ui/use-form.ts';
import type { Fighters, Picked } from './use-fighters.ts';

const TYPED = { id: 'typed', name: 'Typed numbers', character: undefined };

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
  return (
    <Select
      label={label}
      options={options}
      value={value?.id ?? TYPED.id}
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
