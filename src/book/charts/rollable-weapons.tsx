import { findWeapon } from '../../rules/combat/weapons.ts';
import { Roll } from '../../ui/Roll.tsx';
import type { TableProps } from '../../ui/Table.tsx';
import { WEAPON_TABLE } from '../combat/tables.tsx';

/** The weapon table with dice to tap in place of each DV that does not depend on who holds the weapon. */
export const ROLLABLE_WEAPONS: TableProps = {
  ...WEAPON_TABLE,
  columns: WEAPON_TABLE.columns.with(1, { figures: 'Damage' }),
  rows: WEAPON_TABLE.rows.map(({ id = '', cells }) => {
    const arm = findWeapon(id);
    return { cells: arm?.damage.count && !arm.muscled ? cells.with(1, <Roll of={arm.damage} />) : cells };
  }),
};
