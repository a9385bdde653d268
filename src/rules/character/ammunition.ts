import type { Weapon } from '../combat/weapons.ts';
import { possessionOf, withPossession } from '../equipment/shop.ts';
import type { Character } from './character.ts';

/** What is in a gun, or how many grenades are carried. Undefined for a weapon that does not run out. */
export function shotsInHand(character: Character, { id, ammo, blast }: Weapon): number | undefined {
  if (blast) return possessionOf(character, id).quantity;
  return ammo && Math.max(0, ammo - (character.shotsFired[id] ?? 0));
}

export function afterShots(character: Character, arm: Weapon, shots: number): Character {
  const before = shotsInHand(character, arm);
  if (!before) return character;
  const left = Math.max(0, before - shots);
  if (!arm.ammo) return withPossession(character, { ...possessionOf(character, arm.id), quantity: left });
  return { ...character, shotsFired: { ...character.shotsFired, [arm.id]: arm.ammo - left } };
}

export const reloaded = (character: Character, { id }: Weapon): Character => ({
  ...character,
  shotsFired: { ...character.shotsFired, [id]: 0 },
});
