import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unarmedFacings } from '../../rules/starships/design.ts';
import { FACINGS } from '../../rules/starships/facings.ts';
import { armourToStop, penetrationOdds } from '../../rules/starships/penetration.ts';
import { SHIP_WEAPONS, type ShipWeaponId, shipWeapon } from '../../rules/starships/ship-weapons.ts';
import type { Starship } from '../../rules/starships/starship.ts';
import { list, percent } from '../../text/format.ts';
import { OddsBar } from '../../ui/OddsBars.tsx';
import { Select } from '../../ui/Select.tsx';
import { Table } from '../../ui/Table.tsx';

const THREATS = SHIP_WEAPONS.filter(({ damage }) => damage);

const Chance = ({ name, of }: { readonly name: string; readonly of: number }): JSX.Element => (
  <>
    <output name={name} aria-live="off">
      {percent(of)}
    </output>
    <OddsBar chance={of} />
  </>
);

/** What a hit from each enemy weapon would do to each facing, and where the ship cannot answer. */
export function Consequences({ ship }: { readonly ship: Starship }): JSX.Element {
  const [threat, setThreat] = useState<ShipWeaponId>('light-laser');
  const weapon = shipWeapon(threat);
  const blind = unarmedFacings(ship);
  return (
    <div class="stack ship-consequences">
      <Select label="Enemy weapon" options={THREATS} value={threat} onChange={setThreat} />
      <Table
        caption="If it hits"
        columns={['Facing', { figures: 'Armour' }, { figures: 'Hull damage' }, { figures: 'Critical' }]}
        rows={FACINGS.map(({ id, name }) => {
          const { damaged, critical } = penetrationOdds(weapon, ship.armour[id]);
          return {
            cells: [
              name,
              ship.armour[id],
              <Chance name={`${id}-damage`} of={damaged} />,
              <Chance name={`${id}-critical`} of={critical} />,
            ],
          };
        })}
      />
      <ul class="ship-hints note">
        <li>
          Armour {armourToStop(weapon, 'critical')} rules out a critical hit from this weapon, and{' '}
          {armourToStop(weapon, 'damaged')} stops it altogether.
        </li>
        <li>
          {blind.length > 0
            ? `Unarmed: ${list(blind)}. An enemy there cannot be fired on until you turn.`
            : 'Every facing is armed.'}
        </li>
      </ul>
    </div>
  );
}
