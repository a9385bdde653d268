import { type Weapon, weapon } from '../combat/weapons.ts';

export const HEAVY_FACTOR = 2;
const MISSILE_RANGE = 30;

/** The mounted form of a hand weapon. It keeps its family, and so its quirks, and the book gives it no price. */
function heavy<Id extends string>(id: Id, name: string, light: Weapon): Weapon & { readonly id: Id } {
  const { family, damage, range, ammo, blast } = light;
  return {
    id,
    name,
    family,
    skill: 'heavy-weapons',
    damage: { ...damage, count: damage.count * HEAVY_FACTOR, modifier: damage.modifier * HEAVY_FACTOR },
    range: typeof range === 'number' ? range * HEAVY_FACTOR : MISSILE_RANGE,
    ammo: ammo ? ammo * HEAVY_FACTOR : 1,
    ...(blast && { blast }),
  };
}

export const HEAVY_WEAPONS = [
  heavy('heavy-slug-gun', 'Heavy slug gun', weapon('slug-rifle')),
  heavy('heavy-laser', 'Heavy laser', weapon('laser-rifle')),
  heavy('heavy-plasma-gun', 'Heavy plasma gun', weapon('plasma-rifle')),
  heavy('missile', 'Missile', weapon('grenade')),
] as const;

export type HeavyWeaponId = (typeof HEAVY_WEAPONS)[number]['id'];

export const heavyWeapon = (id: HeavyWeaponId): Weapon => HEAVY_WEAPONS.find((each) => each.id === id) as Weapon;
