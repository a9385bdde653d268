import { HEAVY_WEAPONS } from '../../rules/vehicles/heavy-weapons.ts';
import { EXPLODES_FROM, EXPLOSION_DAMAGE, WRECK_DIE } from '../../rules/vehicles/mishap.ts';
import { VEHICLES } from '../../rules/vehicles/models.ts';
import { VEHICLE_STATES } from '../../rules/vehicles/vehicle.ts';
import { figure, signed } from '../../text/format.ts';
import { Roll } from '../../ui/Roll.tsx';
import type { TableProps } from '../../ui/Table.tsx';

export const VEHICLE_TABLE: TableProps = {
  id: 'vehicle-table',
  caption: 'Vehicles',
  columns: ['Vehicle', ...['Speed (kph)', 'Body', 'HP', 'Credits'].map((figures) => ({ figures }))],
  rows: VEHICLES.map(({ id, name, speed, body, hitPoints, price }) => ({
    id,
    cells: [name, figure(speed), body, hitPoints, figure(price)],
  })),
};

const [, DAMAGED, BELOW_HALF, DESTROYED] = VEHICLE_STATES;

export const VEHICLE_DAMAGE_TABLE: TableProps = {
  id: 'vehicle-damage-table',
  caption: 'Vehicle damage',
  columns: ['State', { figures: 'Driver’s rolls' }, { figures: 'Top speed' }, 'At once'],
  rows: [
    { cells: [DAMAGED.name, signed(DAMAGED.penalty), `${DAMAGED.pace * 100}%`, '–'] },
    { cells: [BELOW_HALF.name, signed(BELOW_HALF.penalty), `${BELOW_HALF.pace * 100}%`, 'Control roll, or crash'] },
    {
      cells: [
        DESTROYED.name,
        '–',
        '–',
        <>
          Crash. On {EXPLODES_FROM}+ on <Roll of={WRECK_DIE} />, explode for <Roll of={EXPLOSION_DAMAGE} />
        </>,
      ],
    },
  ],
};

export const HEAVY_WEAPON_TABLE: TableProps = {
  id: 'heavy-weapon-table',
  caption: 'Heavy weapons',
  columns: ['Weapon', ...['Damage', 'R (m)', 'Ammo'].map((figures) => ({ figures }))],
  rows: HEAVY_WEAPONS.map(({ id, name, damage, range, ammo }) => ({
    id,
    cells: [name, <Roll of={damage} />, range, ammo],
  })),
};
