import { HEAVY_WEAPONS } from '../../rules/vehicles/heavy-weapons.ts';
import { EXPLODES_FROM, EXPLOSION_DAMAGE, WRECK_DIE } from '../../rules/vehicles/mishap.ts';
import { VEHICLES } from '../../rules/vehicles/models.ts';
import { VEHICLE_STATES, type VehicleState } from '../../rules/vehicles/vehicle.ts';
import { figure, signed } from '../../text/format.ts';
import { Roll } from '../../ui/Roll.tsx';
import type { TableProps } from '../../ui/Table.tsx';
import { figureColumns } from '../figure-columns.ts';

export const VEHICLE_TABLE: TableProps = {
  id: 'vehicle-table',
  caption: 'Vehicles',
  columns: ['Vehicle', ...figureColumns('Speed (kph)', 'Body', 'HP', 'Credits')],
  rows: VEHICLES.map(({ id, name, speed, body, hitPoints, price }) => ({
    id,
    cells: [name, figure(speed), body, hitPoints, figure(price)],
  })),
};

const [, DAMAGED, BELOW_HALF, DESTROYED] = VEHICLE_STATES;

const hindrance = ({ penalty, pace }: VehicleState): string =>
  `${signed(penalty)} to the driver’s rolls, ${pace * 100}% speed`;

export const VEHICLE_DAMAGE_TABLE: TableProps = {
  id: 'vehicle-damage-table',
  caption: 'Vehicle damage',
  columns: ['State', 'Effect'],
  rows: [
    { cells: [DAMAGED.name, hindrance(DAMAGED)] },
    { cells: [BELOW_HALF.name, `${hindrance(BELOW_HALF)}. Make a control roll or crash`] },
    {
      cells: [
        DESTROYED.name,
        <>
          Crashes if moving. Roll <Roll of={WRECK_DIE} />: on {EXPLODES_FROM} or more it explodes for{' '}
          <Roll of={EXPLOSION_DAMAGE} />
        </>,
      ],
    },
  ],
};

export const HEAVY_WEAPON_TABLE: TableProps = {
  id: 'heavy-weapon-table',
  caption: 'Heavy weapons',
  columns: ['Weapon', ...figureColumns('Damage', 'R (m)', 'Ammo')],
  rows: HEAVY_WEAPONS.map(({ id, name, damage, range, ammo }) => ({
    id,
    cells: [name, <Roll of={damage} />, range, ammo],
  })),
};
