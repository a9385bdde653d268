import { chanceOf, odds } from '../../dice/odds.ts';
import {
  type BodyPart,
  LOCATIONS,
  type LocationRoll,
  locationOf,
  partName,
  rollLocation,
} from '../../rules/combat/hit-location.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import { capitalise, percent, signed } from '../../text/format.ts';
import type { TableProps } from '../../ui/Table.tsx';

/** "3–5", or one face. */
export const writeFaces = ({ from, to }: { readonly from: number; readonly to: number }): string =>
  from === to ? `${from}` : `${from}–${to}`;

/** The book's table, with each row's chance for this kind of attack and the struck row lit. */
export function locationTable(physical: boolean, rules: HouseRules, struck?: BodyPart): TableProps {
  const landings = odds((dice) => locationOf(rollLocation(physical, rules, dice).part));
  return {
    id: 'hit-location-table',
    caption: 'Hit location',
    columns: ['Part', { figures: 'Roll' }, { figures: 'Damage' }, { figures: 'Chance' }],
    rows: LOCATIONS.map((row) => ({
      id: `location-${row.id}`,
      lit: struck && locationOf(struck) === row,
      cells: [row.name, writeFaces(row), signed(row.damage), percent(chanceOf(landings, (each) => each === row))],
    })),
  };
}

/** "Left arm: −1 damage". */
export function describeLocation({ part }: LocationRoll): string {
  const { damage } = locationOf(part);
  return `${capitalise(partName(part))}: ${damage === 0 ? 'normal' : signed(damage)} damage`;
}
