import { CRITICALS } from '../../rules/starships/critical-table.ts';
import { FACINGS } from '../../rules/starships/facings.ts';
import { SHIP_WEAPONS } from '../../rules/starships/ship-weapons.ts';
import { ARMOUR_ALLOWANCES } from '../../rules/starships/size.ts';
import { VEHICLES } from '../../rules/vehicles/models.ts';
import { VEHICLE_STATES } from '../../rules/vehicles/vehicle.ts';
import { CRITICAL_TABLE } from '../starships/tables.tsx';
import { notation } from './notation.ts';
import { textOf } from './printed-tables.ts';

export const MACHINE_DATA = {
  vehicles: VEHICLES.map(({ id, name, skill, speed, body, hitPoints, price, weapons = [] }) => ({
    id,
    name,
    skill,
    speedKph: speed,
    bodyStrength: body,
    hitPoints,
    price,
    weapons: weapons.map(({ weapon, count }) => ({ id: weapon, count })),
  })),
  vehicleStates: VEHICLE_STATES.map(({ id, name, penalty, pace }) => ({
    id,
    name,
    modifier: penalty,
    speedFactor: pace,
  })),
  shipArmour: ARMOUR_ALLOWANCES.map(({ from, to, points }) => ({ minLengthMetres: from, maxLengthMetres: to, points })),
  shipFacings: FACINGS.map(({ id, name, critical }) => ({ id, name, criticalModifier: critical })),
  shipWeapons: SHIP_WEAPONS.map((each) => ({
    id: each.id,
    name: each.name,
    damage: notation(each.damage),
    shortRangeKm: each.range,
    ammo: each.ammo ?? null,
    missile: each.missile ?? null,
    halvesArmour: Boolean(each.halvesArmour),
    militaryOnly: Boolean(each.militaryOnly),
    price: each.cost,
    tons: each.tons,
  })),
  criticalHits: CRITICALS.map(({ id, name }, at) => ({
    id,
    name,
    roll: at + 1,
    effect: textOf(CRITICAL_TABLE.rows[at]?.cells[1]),
  })),
};
