import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Term, totalOf } from '../../dice/working.ts';
import { rollsOf, rollTerms } from '../../rules/character/rollable.ts';
import { levelTerm } from '../../rules/core/skill-roll.ts';
import { signed } from '../../text/format.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import { useReaderCharacter } from '../yours/use-reader-character.ts';
import './own-level.css';

interface OwnLevel {
  /** The level, and for one of the reader's own skills any wound penalty. */
  readonly terms: readonly Term[];
  readonly name: string | undefined;
  readonly field: JSX.Element;
  /** For the widget's header, where it takes no room of its own and so shifts nothing. */
  readonly picker: JSX.Element | undefined;
}

const TYPED = '';

/** A level that is typed or picked from the reader's character. It starts from their best skill. */
export function useOwnLevel(example: number, label: string): OwnLevel {
  const character = useReaderCharacter();
  const [typed, setTyped] = useState(example);
  const [picked, setPicked] = useState<string>();
  const rolls = character ? rollsOf(character) : [];
  const roll = picked === TYPED ? undefined : (rolls.find(({ name }) => name === picked) ?? rolls[0]);
  const type = (level: number): void => {
    setTyped(level);
    setPicked(TYPED);
  };
  const options = [
    ...rolls.map(({ name, level }) => ({ id: name, name: `${name} ${level}` })),
    { id: TYPED, name: 'Another level' },
  ];
  const terms = character && roll ? rollTerms(character, roll) : [levelTerm(typed)];
  const wound = totalOf(terms.slice(1));
  return {
    terms,
    name: roll?.name,
    field: (
      <NumberField
        label={wound ? `${label}, wound ${signed(wound)}` : label}
        min={0}
        max={30}
        value={roll?.level ?? typed}
        onChange={type}
      />
    ),
    picker: character && (
      <div class="own-level">
        <Select
          bare
          label="Your character’s skill"
          options={options}
          value={roll?.name ?? TYPED}
          onChange={setPicked}
        />
      </div>
    ),
  };
}
