import { count } from '../../text/format.ts';
import { MEDICAL_AIDS, SCOPE_LEVELS, SCOPES } from './aids.ts';
import { ARMOUR } from './armour.ts';

export interface Item {
  readonly id: string;
  readonly name: string;
  /** In credits. */
  readonly price: number;
  /** What it does, in a phrase. */
  readonly note: string;
}

export interface Shelf {
  readonly id: string;
  readonly name: string;
  readonly items: readonly Item[];
}

const item = (name: string, price: number, note: string): Item => ({
  id: name.toLowerCase().replaceAll(' ', '-'),
  name,
  price,
  note,
});

/** The book's equipment, in groups of our own. Weapons and vehicles have their own lists. */
export const GEAR: readonly Shelf[] = [
  { id: 'armour', name: 'Armour', items: ARMOUR },
  {
    id: 'suits',
    name: 'Suits',
    items: [
      item('Flight suit', 600, 'Cooled, and offsets g-forces in an aircraft or starship'),
      item('Cold-weather clothes', 500, 'Environmental clothes for temperatures below zero'),
      item('Radiation clothes', 500, 'Environmental clothes for exposure to radiation'),
      item('Wet suit', 900, 'Its tanks hold air for 1 hour under water'),
      item('Space suit', 2500, 'For space walks and long spells in deadly surroundings'),
    ],
  },
  {
    id: 'medical',
    name: 'Medical gear',
    items: [
      item('First aid kit', 100, 'For immediate treatment in the field'),
      ...MEDICAL_AIDS.map((aid) => ({
        ...aid,
        note: `${aid.id === 'medical-centre' ? 'Portable, for longer care' : 'As fitted in a hospital or starship'}. Medicine is ${count(aid.eases, 'difficulty level')} easier`,
      })),
    ],
  },
  {
    id: 'tools',
    name: 'Tools',
    items: [
      item('Power tool', 50, 'One drill, saw, hammer or the like'),
      item('Welder', 150, 'Joins or cuts metal along a seam'),
      item('Technical kit', 100, 'Pliers, screwdrivers and other hand tools'),
      item('Fine tools', 75, 'Tweezers, and tools for work on computers'),
    ],
  },
  {
    id: 'communications',
    name: 'Communications',
    items: [
      item('Comlink', 50, 'A simple radio that reaches 150 km'),
      item('Comphone', 100, 'A personal phone that works anywhere on a world'),
      item('Orbital uplink', 700, 'A backpack with a keyboard and folding dish. Reaches satellites and orbiting ships'),
    ],
  },
  {
    id: 'field',
    name: 'Field kit',
    items: [
      item('Flashlight', 50, 'A torch or a lamp'),
      item('Binoculars', 100, 'The standard kind'),
      item('Infra-red binoculars', 200, 'See in the dark'),
      item('Zoom binoculars', 200, 'With a zoom focus'),
      ...SCOPES.map((scope) => ({
        ...scope,
        note: `Range counts as ${count(SCOPE_LEVELS, 'level')} nearer${scope.infraRed ? ', and darkness is no hindrance' : ''}`,
      })),
      item('Gas mask', 200, 'Stops most gases, but not corrosive ones'),
      item('Rope', 50, '50 m of nylon'),
      item('Rations', 15, 'Food for 3 days in the field'),
    ],
  },
];
