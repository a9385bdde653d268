import { writeFormula } from '../../dice/formula.ts';
import { sumOf } from '../../dice/working.ts';
import { capitalise, figure } from '../../text/format.ts';
import { BOUNDS, withLine } from '../character/bounds.ts';
import type { Character, Possession } from '../character/character.ts';
import { findWeapon, licencePrice, WEAPONS, type Weapon } from '../combat/weapons.ts';
import { VEHICLES } from '../vehicles/models.ts';
import { GEAR, type Shelf } from './gear.ts';

/** A weapon's figures in a phrase. Those that draw on Strength give the part that is the weapon's own. */
const weaponNote = ({ damage, muscled, range, ammo, burst }: Weapon): string =>
  [
    burst === 'smoke'
      ? 'Blocks sight'
      : `${writeFormula(damage)}${muscled ? ' + half Strength' : ''} ${burst ?? 'damage'}`,
    typeof range === 'number' && `short range ${range}\u00a0m`,
    ammo && `${ammo} shots`,
  ]
    .filter(Boolean)
    .join(', ');

/** Everything in the book that has a price and that a character could own, starships apart. */
export const SHELVES: readonly Shelf[] = [
  {
    id: 'weapons',
    name: 'Weapons',
    items: WEAPONS.flatMap((arm) =>
      arm.price ? { id: arm.id, name: arm.name, price: arm.price, note: weaponNote(arm) } : [],
    ),
  },
  ...GEAR,
  {
    id: 'vehicles',
    name: 'Vehicles',
    items: VEHICLES.map(({ id, name, price, speed }) => ({ id, name, price, note: `${figure(speed)} kph` })),
  },
];

const WARES = SHELVES.flatMap(({ items }) => items);

/** One line of a character's bill. */
export interface Purchase extends Possession {
  readonly name: string;
  /** What a licence for one costs, if it needs one. */
  readonly licence?: number;
  /** For the whole quantity, with any licences bought. */
  readonly cost: number;
}

export function purchaseOf(held: Possession): Purchase {
  const ware = WARES.find(({ id }) => id === held.item);
  const arm = findWeapon(held.item);
  const licence = arm && licencePrice(arm);
  const each = (ware?.price ?? held.price ?? 0) + (held.licensed ? (licence ?? 0) : 0);
  return { ...held, name: ware?.name ?? capitalise(held.item), licence, cost: each * held.quantity };
}

/** "Grenade ×3", "Slug pistol (unlicensed)". */
export function writePossession(held: Possession): string {
  const { name, quantity, licence, licensed } = purchaseOf(held);
  return `${name}${quantity === 1 ? '' : ` ×${quantity}`}${licence ? ` (${licensed ? '' : 'un'}licensed)` : ''}`;
}

export const creditsSpent = ({ equipment }: Pick<Character, 'equipment'>): number =>
  sumOf(equipment, (held) => purchaseOf(held).cost);

/** Undefined where there is no budget, and negative when it is overspent. */
export const creditsLeft = (character: Character): number | undefined =>
  character.budget === undefined ? undefined : character.budget - creditsSpent(character);

/** The line for an item, or an empty one. */
export const possessionOf = ({ equipment }: Character, item: string): Possession =>
  equipment.find((each) => each.item === item) ?? { item, quantity: 0 };

/** Puts a possession in place of the line for the same item. A quantity of 0 takes the line away. */
export function withPossession(character: Character, held: Possession): Character {
  const { equipment } = character;
  const at = equipment.findIndex(({ item }) => item === held.item);
  const kept = held.quantity > 0 ? [held] : [];
  return { ...character, equipment: withLine(equipment, at, kept) };
}

/** Adds one of a listed item, by id or name, or of a custom item at this price. A new weapon comes with its licence. */
export function buy(character: Character, wanted: string, price?: number): Character {
  const typed = wanted.trim();
  const isTyped = (name: string): boolean => name.toLowerCase() === typed.toLowerCase();
  const ware = WARES.find(({ id, name }) => isTyped(id) || isTyped(name));
  const line = possessionOf(character, ware?.id ?? character.equipment.map(({ item }) => item).find(isTyped) ?? typed);
  // A line has one price, so the same thing at another needs a line of its own.
  if (!ware && price && line.quantity > 0 && line.price !== price) {
    return buy(character, `${line.item} (${figure(price)} cr)`, price);
  }
  const held = line.quantity === 0 && purchaseOf(line).licence ? { ...line, licensed: true } : line;
  const quantity = Math.min(BOUNDS.quantity.max, held.quantity + 1);
  return withPossession(character, { ...held, quantity, ...(!ware && price ? { price } : {}) });
}
