import { afterShots, reloaded, shotsInHand } from '../character/ammunition.ts';
import type { Character } from '../character/character.ts';
import { possessionOf, withPossession } from '../equipment/shop.ts';
import { armsOf, shotsHeld } from './arms.ts';
import type { Veteran } from './veterans.ts';

/** The character with the fight's wounds, and with what it left of the ammunition in their own weapons. */
export function afterFight(character: Character, { health, person }: Veteran): Character {
  const own = person ? armsOf(person).filter(({ id }) => person.fighter.weapons.some((held) => held === id)) : [];
  return own.reduce<Character>(
    (before, arm) => {
      const left = person && shotsHeld(person, arm);
      if (left === undefined || left === shotsInHand(before, arm)) return before;
      return arm.ammo
        ? afterShots(reloaded(before, arm), arm, arm.ammo - left)
        : withPossession(before, { ...possessionOf(before, arm.id), quantity: left });
    },
    { ...character, health },
  );
}
