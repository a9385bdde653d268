import type { ShipWeaponId } from '../../rules/starships/ship-weapons.ts';

/** Each weapon as a path that points along x from its mount at the origin. */
export const GLYPHS: Readonly<Record<ShipWeaponId, string>> = {
  'light-laser': 'M0-2h3l1 2h7H4L3 2H0z',
  'heavy-laser': 'M0-3h4l2 2h9v2H6L4 3H0z',
  'rapid-fire-cannon': 'M0-2.5h4v1h5-5v3h5-5v1H0z',
  'one-shot-missile': 'M0-1.5h8L11 0 8 1.5H0z',
  'guided-missile': 'M0-3.5l3 2h6L12 0 9 1.5H3l-3 2z',
  'armour-piercing-missile': 'M0-2h4L15 0 4 2H0z',
  'antimatter-warhead': 'M0-1.5h6a4 4 0 1 1 0 3H0z',
};
