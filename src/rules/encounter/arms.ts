import { type Footing, shotsLeft, weaponState, withWeapon } from '../combat/footing.ts';
import { findWeapon, WEAPONS, type Weapon } from '../combat/weapons.ts';
import { heavyWeapon } from '../vehicles/heavy-weapons.ts';
import { isDestroyed } from '../vehicles/vehicle.ts';
import type { Craft, Person } from './combatants.ts';
import { type Fight, get, put } from './fight.ts';

export const isGrenade = ({ blast, ammo }: Weapon): boolean => Boolean(blast) && !ammo;

export const loadedTo = (footing: Footing, arm: Weapon, shots: number): Footing =>
  withWeapon(footing, arm, { ...weaponState(footing, arm), fired: Math.max(0, (arm.ammo ?? 0) - shots) });

/** Sets what is in a gun, or how many grenades are carried. */
export const withShots = (person: Person, arm: Weapon, shots: number): Person =>
  isGrenade(arm)
    ? { ...person, grenades: { ...person.grenades, [arm.id]: shots } }
    : { ...person, footing: loadedTo(person.footing, arm, shots) };

/** What is in one of their own guns, or how many grenades they carry. Undefined for a weapon that does not run out. */
export const shotsHeld = ({ footing, grenades }: Person, arm: Weapon): number | undefined =>
  isGrenade(arm) ? (grenades[arm.id] ?? 0) : shotsLeft(footing, arm);

/** Their own weapons: those that they came with, and any that they have picked up and used. */
export const armsOf = ({ fighter, footing, grenades }: Person): Weapon[] =>
  [...new Set([...fighter.weapons, ...Object.keys(footing.weapons), ...Object.keys(grenades)])].flatMap(
    (id) => findWeapon(id) ?? heavyWeapon(id as 'missile') ?? [],
  );

export const GRENADES: readonly Weapon[] = WEAPONS.filter(isGrenade);

export const craftOf = (fight: Fight, { aboard }: Person): Craft | undefined =>
  aboard ? get(fight, aboard, 'vehicle') : undefined;

/** The weapons of the vehicle that they are in, one of each kind. */
export function mountedArms(fight: Fight, person: Person): Weapon[] {
  const craft = craftOf(fight, person);
  const guns = craft && !isDestroyed(craft.vehicle) ? craft.guns : [];
  return [...new Set(guns.map(({ weapon }) => weapon))].map(heavyWeapon);
}

/** A weapon in someone's hands, whether it is their own or their vehicle's. */
export interface Grip {
  /** Their footing, with the state of that weapon in it. */
  readonly footing: Footing;
  readonly shots: number | undefined;
  /** How many more of its user's turns a jam or a reload will last, this one included. */
  readonly idle: number;
  readonly mounted: boolean;
  /** Gives a changed footing back to the person, and to the vehicle whatever belongs to it. */
  readonly release: (fight: Fight, footing: Footing) => Fight;
}

/** Of several like guns on a vehicle, it fires the fullest that is still cool, and reloads the emptiest. */
export function grip(fight: Fight, person: Person, arm: Weapon, to: 'fire' | 'reload' = 'fire'): Grip {
  const craft = mountedArms(fight, person).some(({ id }) => id === arm.id) ? craftOf(fight, person) : undefined;
  const worth = (footing: Footing): number => {
    const { fired, idle, inTurn = 0 } = weaponState(footing, arm);
    if (to === 'reload') return fired;
    const left = idle > 0 ? 0 : (shotsLeft(footing, arm) ?? 0);
    return left && !inTurn ? left + (arm.ammo ?? 0) : left;
  };
  const gun = craft?.guns
    .filter(({ weapon }) => weapon === arm.id)
    .sort((a, b) => worth(b.footing) - worth(a.footing))[0];
  const footing = gun ? { ...person.footing, weapons: gun.footing.weapons } : person.footing;

  const release = (now: Fight, changed: Footing): Fight => {
    const holder = get(now, person.id, 'person');
    if (!craft || !gun) return put(now, { ...holder, footing: changed });
    const guns = craft.guns.map((each) =>
      each === gun ? { ...gun, footing: { ...gun.footing, weapons: changed.weapons } } : each,
    );
    const freed = put(now, { ...holder, footing: { ...changed, weapons: holder.footing.weapons } });
    return put(freed, { ...get(now, craft.id, 'vehicle'), guns });
  };
  const shots = shotsHeld({ ...person, footing }, arm);
  return { footing, shots, idle: weaponState(footing, arm).idle, mounted: Boolean(gun), release };
}

/** The guns at hand that are not full. A vehicle's missile is used once. */
export const reloadable = (fight: Fight, person: Person): Weapon[] =>
  [...new Map([...mountedArms(fight, person), ...armsOf(person)].map((arm) => [arm.id, arm])).values()].filter(
    (arm) => {
      const { shots = 0, mounted } = grip(fight, person, arm, 'reload');
      return shots < (arm.ammo ?? 0) && !(mounted && arm.blast);
    },
  );
