import type { JSX } from 'preact';
import { type Defence, defencePool, dodgeAgainstLaser } from '../../rules/combat/defence.ts';
import { fighterOf } from '../../rules/combat/fighter-of.ts';
import { type WeaponId, weapon } from '../../rules/combat/weapons.ts';
import { Readout } from '../../ui/Readout.tsx';
import { Yours } from '../yours/Yours.tsx';

/** The most points that the reader's character can defend with, against blows or against fire. */
export const YourDefences = ({ against }: { readonly against: 'blows' | 'fire' }): JSX.Element => (
  <Yours title={`Defence against ${against}`}>
    {(character) => {
      const pool = (kind: Defence['kind'], id: WeaponId): number =>
        defencePool(kind, fighterOf(character, character.houseRules), weapon(id), 1);
      const figures =
        against === 'blows'
          ? ([
              ['Parry a fist', 'parry-fist', pool('parry', 'unarmed')],
              ['Parry a weapon', 'parry-weapon', pool('parry', 'club')],
              ['Dodge', 'dodge', pool('dodge', 'club')],
            ] as const)
          : ([
              ['Dodge, at most', 'dodge', pool('dodge', 'slug-pistol')],
              ['Worth against a laser', 'laser-dodge', dodgeAgainstLaser(pool('dodge', 'laser-pistol'))],
            ] as const);
      return (
        <div class="readouts">
          {figures.map(([label, name, points]) => (
            <Readout label={label} name={name}>
              {points}
            </Readout>
          ))}
        </div>
      );
    }}
  </Yours>
);
