import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { totalOf } from '../../dice/working.ts';
import { type Rollable, rollsOf, rollTerms } from '../../rules/character/rollable.ts';
import { DIFFICULTIES, difficultyTerm } from '../../rules/core/difficulty.ts';
import { successChance } from '../../rules/core/skill-roll.ts';
import { OddsBars } from '../../ui/OddsBars.tsx';
import { Select } from '../../ui/Select.tsx';
import { Yours } from './Yours.tsx';

export function YourChances(): JSX.Element {
  const [picked, setPicked] = useState<string>();
  return (
    <Yours title="Chance at each difficulty">
      {(character) => {
        const rolls = rollsOf(character);
        const roll = rolls.find(({ name }) => name === picked) ?? (rolls[0] as Rollable);
        const terms = rollTerms(character, roll);
        return (
          <>
            <Select
              label={totalOf(terms) < roll.level ? 'Skill or stat, with wounds counted' : 'Skill or stat'}
              options={rolls.map(({ name, level }) => ({ id: name, name: `${name} ${level}` }))}
              value={roll.name}
              onChange={setPicked}
            />
            <OddsBars
              rows={DIFFICULTIES.map(({ id, name, usual }) => ({
                label: name,
                name: `chance-${id}`,
                chance: successChance(totalOf([...terms, difficultyTerm(usual)])),
              }))}
            />
          </>
        );
      }}
    </Yours>
  );
}
