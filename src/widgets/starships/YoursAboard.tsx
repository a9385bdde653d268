import type { JSX } from 'preact';
import type { Character } from '../../rules/character/character.ts';
import { usableLevel } from '../../rules/character/levels.ts';
import { successChance } from '../../rules/core/skill-roll.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { percent } from '../../text/format.ts';
import { Table } from '../../ui/Table.tsx';
import { Yours } from '../yours/Yours.tsx';

const POSTS = [
  ['Helm', 'starship-helmsman'],
  ['Guns', 'starship-weapons'],
  ['Navigation', 'navigation-space'],
] as const;

/** Which posts aboard ship the reader's character can fill. */
export function YoursAboard({ example }: { readonly example: Character }): JSX.Element {
  const rules = useHouseRules();
  return (
    <Yours title="Your place aboard" example={example}>
      {(character) => (
        <Table
          caption="An Average roll at each post"
          columns={['Post', { figures: 'Level' }, { figures: 'Chance' }]}
          rows={POSTS.map(([post, skill]) => {
            const level = usableLevel(character, skill, rules);
            return {
              cells: [post, level ?? 'Untrained', <output name={skill}>{percent(successChance(level ?? 0))}</output>],
            };
          })}
        />
      )}
    </Yours>
  );
}
