import type { JSX } from 'preact';
import { type Defence, defencePool } from '../../rules/combat/defence.ts';
import { fighterOf } from '../../rules/combat/fighter-of.ts';
import { type WeaponId, weapon } from '../../rules/combat/weapons.ts';
import { Readout } from '../../ui/Readout.tsx';
import { Yours } from '../yours/Yours.tsx';

const POOLS: readonly (readonly [label: string, kind: Defence['kind'], against: WeaponId])[] = [
  ['Parry a fist', 'parry', 'unarmed'],
  ['Parry a weapon', 'parry', 'club'],
  ['Dodge a blow', 'dodge', 'club'],
  ['Dodge a shot', 'dodge', 'slug-pistol'],
];

export const YourDefences = (): JSX.Element => (
  <Yours title="Points to defend with">
    {(character) => (
      <div class="fields">
        {POOLS.map(([label, kind, against]) => (
          <Readout label={label} name={`${kind}-${against}`}>
            {defencePool(kind, fighterOf(character, character.houseRules), weapon(against), 1)}
          </Readout>
        ))}
      </div>
    )}
  </Yours>
);
