import { type Term, term } from '../../dice/working.ts';
import { type Character, carries } from '../character/character.ts';

/** What a piece of worn armour takes off the damage to the part that it covers. */
export const ARMOUR_PROTECTION = 3;

const limb = { price: 100, note: `Takes ${ARMOUR_PROTECTION} off a hit to that limb` } as const;

/** Nothing in the book covers the torso. */
export const ARMOUR = [
  {
    id: 'helmet',
    name: 'Helmet',
    covers: 'head',
    price: 250,
    note: `Takes ${ARMOUR_PROTECTION} off a hit to the head, and has a comlink built in`,
  },
  { id: 'left-arm-protector', name: 'Left arm protector', covers: 'left-arm', ...limb },
  { id: 'right-arm-protector', name: 'Right arm protector', covers: 'right-arm', ...limb },
  { id: 'left-leg-protector', name: 'Left leg protector', covers: 'left-leg', ...limb },
  { id: 'right-leg-protector', name: 'Right leg protector', covers: 'right-leg', ...limb },
] as const;

export type ArmouredPart = (typeof ARMOUR)[number]['covers'];

export const armouredParts = (character: Pick<Character, 'equipment'>): ArmouredPart[] =>
  ARMOUR.filter(({ id }) => carries(character, id)).map(({ covers }) => covers);

/** What worn armour does to a hit on one part, such as "torso" or "left-arm". It counts against stun damage too. */
export const armourTerm = (worn: readonly ArmouredPart[], part: string): Term =>
  term(worn.some((covered) => covered === part) ? -ARMOUR_PROTECTION : 0, 'armour', '/reference/equipment/#armour');
