import type { Dice } from '../../dice/dice.ts';
import { chanceOf, meanOf, odds } from '../../dice/odds.ts';
import { type Term, term, totalOf } from '../../dice/working.ts';
import type { ShipWeapon } from './ship-weapons.ts';

/** A hit is critical when more than this gets through the armour. */
export const CRITICAL_OVER = 8;

/** What a hit does once the armour has had its share. */
export interface Penetration {
  /** Empty for antimatter, which rolls nothing. */
  readonly terms: readonly Term[];
  readonly damage: number;
  readonly critical: boolean;
}

export const armourAgainst = ({ halvesArmour }: ShipWeapon, armour: number): number =>
  halvesArmour ? Math.ceil(armour / 2) : armour;

export function penetrate(weapon: ShipWeapon, armour: number, dice: Dice): Penetration {
  if (!weapon.damage) return { terms: [], damage: 0, critical: false };
  const { count, sides, modifier } = weapon.damage;
  const terms = [
    term(dice.sum(count, sides, 'Damage'), 'rolled', '/rules/starship-combat/#damage-and-armour'),
    term(modifier, 'DV', '/rules/starship-weapons/#ship-weapon-table'),
    term(
      -armourAgainst(weapon, armour),
      weapon.halvesArmour ? 'halved armour' : 'armour',
      '/rules/starship-combat/#damage-and-armour',
    ),
  ];
  const damage = Math.max(0, totalOf(terms));
  return { terms, damage, critical: damage > CRITICAL_OVER };
}

/** For one hit that lands: the chance of hull damage, the chance that it is critical, and the mean damage. */
export interface PenetrationOdds {
  readonly damaged: number;
  readonly critical: number;
  readonly mean: number;
}

export function penetrationOdds(weapon: ShipWeapon, armour: number): PenetrationOdds {
  const hits = odds((dice) => penetrate(weapon, armour, dice));
  return {
    damaged: chanceOf(hits, ({ damage }) => damage > 0),
    critical: chanceOf(hits, ({ critical }) => critical),
    mean: meanOf(hits, ({ damage }) => damage),
  };
}

/** The least armour that makes a weapon's chance of damage, or of a critical hit, nothing. */
export function armourToStop(weapon: ShipWeapon, what: 'damaged' | 'critical'): number {
  let armour = 0;
  while (penetrationOdds(weapon, armour)[what] > 0) armour++;
  return armour;
}
