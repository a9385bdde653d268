import { totalOf } from '../../dice/working.ts';
import { bandEnds, RANGE_BANDS } from '../../rules/combat/range.ts';
import { STANDARD_RULES } from '../../rules/house-rules.ts';
import { costOf, hullFigures } from '../../rules/starships/design.ts';
import { FACINGS } from '../../rules/starships/facings.ts';
import { penetrationOdds } from '../../rules/starships/penetration.ts';
import { defences } from '../../rules/starships/ship-defence.ts';
import { SHIP_WEAPONS, type ShipWeapon } from '../../rules/starships/ship-weapons.ts';
import { shotAt } from '../../rules/starships/shot.ts';
import { ARMOUR_ALLOWANCES } from '../../rules/starships/size.ts';
import { bareHull } from '../../rules/starships/starship.ts';
import { commission } from '../../rules/starships/vessel.ts';
import { count, figure, percent, signed } from '../../text/format.ts';
import type { TableProps } from '../../ui/Table.tsx';
import { ammoOf, damageOf } from '../../widgets/starships/weapon-cells.tsx';
import { figureColumns } from '../figure-columns.ts';

export { CRITICAL_TABLE } from '../../widgets/starships/critical-rows.tsx';

export const ARMOUR_TABLE: TableProps = {
  id: 'ship-armour-table',
  caption: 'Ship armour allowance',
  columns: ['Length', { figures: 'Armour points' }],
  rows: ARMOUR_ALLOWANCES.map(({ from, to, points }) => ({ cells: [`${from} to ${to} m`, points] })),
};

export const HULL_TABLE: TableProps = {
  id: 'hull-table',
  caption: 'Bare hulls at a glance',
  columns: ['Length', ...figureColumns('Cost', 'Speed', 'Armour', 'Hull', 'Crew', 'Tons')],
  rows: [30, 45, 60, 61, 70, 90, 100, 101, 200, 300].map((length) => {
    const { speed, armourAllowance, hull, crew, hold } = hullFigures(length);
    return {
      cells: [`${length}\u00a0m`, ...[costOf(bareHull(length)), speed, armourAllowance, hull, crew, hold].map(figure)],
    };
  }),
};

export const WEAPON_FITTING_TABLE: TableProps = {
  id: 'weapon-fitting-table',
  caption: 'Fitting ship weapons',
  columns: ['Weapon', { figures: 'Cost' }, { figures: 'Tons' }],
  rows: SHIP_WEAPONS.map(({ name, cost, tons }) => ({ cells: [name, figure(cost), tons] })),
};

export const SHIP_WEAPON_TABLE: TableProps = {
  id: 'ship-weapon-table',
  caption: 'Ship weapons',
  columns: ['Weapon', ...figureColumns('Damage', 'Range (km)', 'Ammo', 'Cost', 'Tons')],
  rows: SHIP_WEAPONS.map((weapon) => ({
    id: `ship-${weapon.id}`,
    cells: [weapon.name, damageOf(weapon), figure(weapon.range), ammoOf(weapon), figure(weapon.cost), weapon.tons],
  })),
};

export const SHIP_RANGE_TABLE: TableProps = {
  id: 'ship-range-table',
  caption: 'Ship weapon ranges, up to (km)',
  columns: ['Weapon', ...RANGE_BANDS.map(({ name }) => ({ figures: name }))],
  rows: SHIP_WEAPONS.map(({ name, range }) => ({ cells: [name, ...bandEnds(range).map(figure)] })),
};

export const CRITICAL_FACING_TABLE: TableProps = {
  id: 'critical-facing-table',
  caption: 'Critical roll, by facing',
  columns: ['Facing hit', { figures: 'Modifier' }],
  rows: [...Map.groupBy(FACINGS, ({ critical }) => critical)].map(([critical, facings]) => ({
    cells: [facings.map(({ name }, at) => (at > 0 ? name.toLowerCase() : name)).join(' or '), signed(critical)],
  })),
};

const TARGET = commission(bareHull());

export const MISSILE_TABLE: TableProps = {
  id: 'missile-table',
  caption: 'Missiles, by range at launch',
  columns: ['Range', 'Strikes', { figures: 'Dodge, if unguided' }, { figures: 'Decoy roll, if guided' }],
  rows: RANGE_BANDS.map(({ name }, at) => {
    const unguided = shotAt('one-shot-missile', at + 1);
    const [dodge] = defences(TARGET, unguided, STANDARD_RULES);
    const [decoys] = defences(TARGET, shotAt('guided-missile', at + 1), STANDARD_RULES);
    return {
      cells: [
        name,
        unguided.roundsLeft > 0 ? `${count(unguided.roundsLeft, 'round')} later` : 'At once',
        dodge ? signed(totalOf(dodge.terms.slice(1))) : 'None',
        `${totalOf(decoys?.terms ?? [])} or less`,
      ],
    };
  }),
};

const ARMOURS = [0, 2, 4, 6, 8, 10];

const againstArmour = (
  armours: readonly number[],
  cell: (weapon: ShipWeapon, armour: number) => string,
): Pick<TableProps, 'columns' | 'rows'> => ({
  columns: ['Against armour', ...figureColumns(...armours)],
  rows: SHIP_WEAPONS.filter(({ damage }) => damage).map((weapon) => ({
    cells: [weapon.name, ...armours.map((armour) => cell(weapon, armour))],
  })),
});

export const MEAN_DAMAGE_TABLE: TableProps = {
  id: 'hull-damage-table',
  caption: 'Hull damage from an average hit',
  ...againstArmour(ARMOURS, (weapon, armour) => penetrationOdds(weapon, armour).mean.toFixed(1)),
};

export const CRITICAL_CHANCE_TABLE: TableProps = {
  id: 'critical-chance-table',
  caption: 'Chance that a hit is critical',
  ...againstArmour(ARMOURS.slice(0, 4), (weapon, armour) => percent(penetrationOdds(weapon, armour).critical)),
};
