import { byFacing, type FacingId } from './facings.ts';
import type { ShipWeaponId } from './ship-weapons.ts';
import { type Battery, bareHull, type Starship } from './starship.ts';

/** A ready-made design. The book has none: these are this site's own. */
export interface StockShip {
  readonly id: string;
  readonly role: string;
  readonly ship: Starship;
}

/** Fore, aft, port, starboard, upper, underside. */
const plated = (...points: number[]): Starship['armour'] => byFacing((_, at) => points[at] ?? 0);

const fit = (count: number, weapon: ShipWeaponId, ...facings: FacingId[]): Battery[] =>
  facings.map((facing) => ({ weapon, facing, count }));

export const TRADER: Starship = {
  ...bareHull(45),
  name: 'Patient Margin',
  affiliation: 'Independent trader',
  shape: 'streamlined',
  armour: plated(4, 6, 4, 4, 3, 3),
  weapons: [...fit(1, 'light-laser', 'fore'), ...fit(1, 'rapid-fire-cannon', 'aft')],
  notes:
    'A small hauler that lands where there is no station. She meets trouble by leaving, so her best armour is aft.',
};

export const RAIDER: Starship = {
  ...bareHull(65),
  name: 'Magpie',
  affiliation: 'Jackers',
  shape: 'streamlined',
  armour: plated(10, 4, 7, 7, 4, 4),
  weapons: [
    ...fit(1, 'heavy-laser', 'fore'),
    ...fit(2, 'one-shot-missile', 'fore'),
    ...fit(1, 'light-laser', 'port', 'starboard'),
    ...fit(1, 'rapid-fire-cannon', 'aft'),
  ],
  notes:
    'A stolen hauler rebuilt around one big gun. She comes in nose first, and keeps half her hold for the takings.',
};

export const GUNBOAT: Starship = {
  ...bareHull(61),
  name: 'Kestrel',
  affiliation: 'ISECA Navy',
  service: 'navy',
  shape: 'streamlined',
  armour: plated(8, 6, 6, 6, 5, 5),
  weapons: [
    ...fit(1, 'heavy-laser', 'fore'),
    ...fit(2, 'guided-missile', 'fore'),
    ...fit(1, 'armour-piercing-missile', 'fore'),
    ...fit(1, 'light-laser', 'port', 'starboard', 'aft'),
    ...fit(1, 'rapid-fire-cannon', 'upper', 'underside'),
  ],
  notes: 'Built to cripple a ship, close with it and put troopers aboard. She has no blind side.',
};

export const STOCK_SHIPS: readonly StockShip[] = [
  {
    id: 'yacht',
    role: 'Yacht',
    ship: {
      ...bareHull(),
      name: 'Thaw',
      affiliation: 'Private owner',
      shape: 'streamlined',
      armour: plated(2, 2, 2, 2, 2, 2),
      notes: 'As small as a starship can be, and unarmed. She stays where the Navy patrols.',
    },
  },
  { id: 'trader', role: 'Trader', ship: TRADER },
  {
    id: 'freighter',
    role: 'Freighter',
    ship: {
      ...bareHull(180),
      name: 'Long Harvest',
      affiliation: 'ISECA',
      service: 'government',
      shape: 'cutting-bow',
      armour: plated(6, 6, 6, 6, 6, 6),
      weapons: fit(1, 'light-laser', 'fore', 'aft'),
      notes:
        'A government ship, and a colony’s lifeline. She dips into the high air, drops her shuttles and never touches the ground.',
    },
  },
  { id: 'raider', role: 'Jacker raider', ship: RAIDER },
  { id: 'gunboat', role: 'Gunboat', ship: GUNBOAT },
  {
    id: 'battleship',
    role: 'Battleship',
    ship: {
      ...bareHull(300),
      name: 'Sibelius',
      affiliation: 'ISECA Navy',
      armour: plated(12, 10, 11, 11, 8, 8),
      weapons: [
        ...fit(3, 'heavy-laser', 'fore', 'port', 'starboard'),
        ...fit(1, 'heavy-laser', 'aft', 'upper', 'underside'),
        ...fit(4, 'guided-missile', 'fore', 'port', 'starboard'),
        ...fit(2, 'armour-piercing-missile', 'fore'),
        ...fit(2, 'rapid-fire-cannon', 'aft', 'upper', 'underside'),
      ],
      notes: 'She settles matters from long range, and no facing is thin enough to take a critical hit.',
    },
  },
];
