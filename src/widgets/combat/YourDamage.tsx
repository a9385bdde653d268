import type { JSX } from 'preact';
import type { Character } from '../../rules/character/character.ts';
import { attackLevel } from '../../rules/combat/fighter.ts';
import { fighterOf } from '../../rules/combat/fighter-of.ts';
import { thrown } from '../../rules/combat/improvised.ts';
import { longestRange, shortRangeOf } from '../../rules/combat/range.ts';
import { damageFormula, WEAPONS, weapon } from '../../rules/combat/weapons.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { Roll } from '../../ui/Roll.tsx';
import { type Row, Table } from '../../ui/Table.tsx';
import { Yours } from '../yours/Yours.tsx';

const SHOWN = [...WEAPONS.filter(({ burst }) => !burst), thrown(weapon('knife'))];

function rowsFor(character: Character, rules: HouseRules): Row[] {
  const fighter = fighterOf(character, rules);
  return SHOWN.map((each) => {
    const short = shortRangeOf(each, fighter.st);
    return {
      lit: fighter.weapons.some((id) => id === each.id),
      cells: [
        each.name,
        attackLevel(fighter, each.skill) ?? 'none',
        <Roll of={damageFormula(each, fighter.st)} />,
        short === undefined ? '–' : `${longestRange(short)} m`,
      ],
    };
  });
}

export function YourDamage(): JSX.Element {
  const rules = useHouseRules();
  return (
    <Yours title="With each weapon">
      {(character) => (
        <Table
          caption="Those carried are lit"
          columns={['Weapon', { figures: 'Skill' }, { figures: 'Damage' }, { figures: 'Reach' }]}
          rows={rowsFor(character, rules)}
        />
      )}
    </Yours>
  );
}
