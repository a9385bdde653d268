import { figure } from '../../text/format.ts';
import { atmosphericEntry, type Entry } from './design.ts';
import type { FacingId } from './facings.ts';
import { shipWeapon } from './ship-weapons.ts';
import { batteriesOn, type Starship } from './starship.ts';

/** "45 m civilian ship". */
export const describeClass = ({ length, service }: Starship): string =>
  `${figure(length)} m ${service === 'navy' ? 'Navy' : service} ship`;

/** "Heavy laser, One-shot missile × 2", or nothing for an unarmed facing. */
export const describeWeapons = (ship: Starship, facing: FacingId): string =>
  batteriesOn(ship, facing)
    .map(({ weapon, count }) => shipWeapon(weapon).name + (count > 1 ? ` × ${count}` : ''))
    .join(', ');

const ENTRIES: Readonly<Record<Entry, string>> = {
  lands: 'Can enter an atmosphere and land',
  skims: 'Can skim an atmosphere to launch shuttles',
  orbits: 'Cannot enter an atmosphere',
};

export const describeEntry = (ship: Starship): string => ENTRIES[atmosphericEntry(ship)];
