import type { RangeCode } from './range.ts';

export const DAMAGE_PER_SEU = 10;
export const BELT_SURCHARGE = 0.1;

/** The kind of defence that counters a weapon. */
export type DefenceKind =
  'albedo' | 'asbestos' | 'gauss' | 'grid' | 'inertia' | 'mesh' | 'reaction' | 'salgel' | 'sonic' | 'synth';

export type Feed = 'cased' | 'caseless' | 'shells' | 'needles' | 'rockets';

interface Traits {
  /** The least and most energy for one shot. The Rafflur M-1 has none listed: it drains its disc. */
  readonly seu?: readonly [least: number, most: number];
  readonly stuns?: boolean;
  readonly shock?: boolean;
  readonly burst?: number;
  /** It has a further effect that only the base game describes. */
  readonly special?: boolean;
  readonly fires?: Feed;
  readonly calibre?: 5 | 10 | 12;
  /** The spread of its shot, in degrees. */
  readonly arc?: number;
  /** It can be converted to belt feed. */
  readonly belt?: boolean;
  /** How it stands to the base game's weapon lists. */
  readonly status?: 'changed' | 'new';
}

export interface Weapon extends Traits {
  readonly id: string;
  readonly name: string;
  readonly range: RangeCode;
  /** Full damage: one figure, a figure for each range band, or where the figure comes from. */
  readonly damage: number | readonly number[] | 'per-seu' | 'by-shell' | 'unstated';
  readonly load: string;
  readonly rate: string;
  readonly defence: DefenceKind;
  readonly mass: number;
  readonly cost: number;
  readonly tech: number;
}

const weapon = (
  name: string,
  range: RangeCode,
  damage: Weapon['damage'],
  load: string,
  rate: string,
  defence: DefenceKind,
  mass: number,
  cost: number,
  tech: number,
  traits?: Traits,
): Weapon => ({
  id: name.toLowerCase().replaceAll(' ', '-'),
  name,
  range,
  damage,
  load,
  rate,
  defence,
  mass,
  cost,
  tech,
  ...traits,
});

// biome-ignore format: a row to a line, as in the printed table
export const ENERGY_WEAPONS: readonly Weapon[] = [
  weapon('Laser Ke-1000', 'B', 'per-seu', 'clip', '2', 'albedo', 1, 600, 4, { seu: [1, 10], status: 'changed' }),
  weapon('Laser Ke-1500', 'C', 'per-seu', 'clip', '2', 'albedo', 2, 750, 4, { seu: [1, 15], status: 'changed' }),
  weapon('Laser Ke-2000', 'D', 'per-seu', 'clip', '2', 'albedo', 3, 800, 4, { seu: [1, 20], status: 'changed' }),
  weapon('Laser Ke-5000', 'E', 'per-seu', 'pack', '1', 'albedo', 20, 6000, 4, { seu: [5, 20], status: 'changed' }),
  weapon('Rafflur M-1', 'A', 28, 'microdisc', '1', 'synth', 0.5, 300, 4),
  weapon('Rafflur M-2', 'B', 32, 'miniclip', '2', 'synth', 1, 650, 4, { seu: [5, 5], status: 'changed' }),
  weapon('Rafflur M-3', 'C', 36, 'miniclip', '2', 'synth', 2, 825, 4, { seu: [5, 5], status: 'changed' }),
  weapon('Rafflur M-4', 'B', 'unstated', 'miniclip', '1', 'synth', 3, 1000, 4, { seu: [10, 10] }),
  weapon('Rafflur M-6', 'D', 40, 'miniclip', '2', 'synth', 4, 900, 4, { seu: [5, 5], status: 'changed' }),
  weapon('Rafflur M-8', 'E', 44, 'miniclip', '1', 'synth', 5, 1200, 4, { seu: [5, 5], status: 'changed' }),
  weapon('Rafflur M-10', 'E', 52, 'pack', '1', 'synth', 22, 8000, 4, { seu: [5, 5] }),
  weapon('Electrostunner', 'B', 40, 'clip', '1', 'gauss', 1, 500, 4, { seu: [2, 2], stuns: true }),
  weapon('Shock Pistol', 'B', 30, 'clip', '1', 'gauss', 1, 700, 4, { seu: [2, 2], shock: true, status: 'new' }),
  weapon('Shock Rifle', 'C', 50, 'clip', '1', 'gauss', 3, 1100, 4, { seu: [4, 4], shock: true, status: 'new' }),
  weapon('Sonic Stunner', 'A', 0, 'clip', '1', 'sonic', 1, 500, 4, { seu: [2, 2], stuns: true, status: 'new' }),
  weapon('Sonic Disruptor', 'A', [60, 40, 20, 10, 0], 'clip', '1', 'sonic', 4, 700, 4, { seu: [4, 4], status: 'new' }),
  weapon('Sonic Devastator', 'B', [200, 150, 100, 50, 0], 'pack', '1', 'sonic', 15, 5000, 4, { seu: [10, 10], status: 'new' }),
  weapon('Maser Penetrator', 'B', 32, 'miniclip', '1', 'mesh', 1, 675, 4, { seu: [2, 2] }),
  weapon('Maser Razer', 'C', 40, 'miniclip', '1', 'mesh', 2, 850, 4, { seu: [2, 2] }),
  weapon('WT Alpha-Bolt', 'C', 'per-seu', 'miniclip', '1', 'grid', 2, 3000, 4, { seu: [1, 10] }),
  weapon('WT Omega-Bolt', 'C', 'per-seu', 'clip', '1', 'grid', 3, 4000, 4, { seu: [1, 20], status: 'changed' }),
];

// biome-ignore format: a row to a line, as in the printed table
export const PROJECTILE_WEAPONS: readonly Weapon[] = [
  weapon('Musket', 'BB', 16, '1 shot', '1/3', 'inertia', 2, 200, 2, { status: 'new' }),
  weapon('Bolt-Action Rifle', 'D', 20, '20 rounds', '2', 'inertia', 4.5, 200, 3, { fires: 'caseless', calibre: 10, status: 'new' }),
  weapon('Shotgun', 'BB', 'by-shell', '10 shells', '2', 'inertia', 4.5, 200, 3, { fires: 'shells', arc: 11, status: 'new' }),
  weapon('Sawed-Off Shotgun', 'A', 'by-shell', '10 shells', '2', 'inertia', 3.5, 200, 3, { fires: 'shells', arc: 22.5, status: 'new' }),
  weapon('5mm Revolver', 'C', 10, '6 rounds', '3', 'inertia', 1, 150, 3, { fires: 'cased', calibre: 5, status: 'new' }),
  weapon('10mm Revolver', 'C', 12, '6 rounds', '3', 'inertia', 1, 175, 3, { fires: 'cased', calibre: 10, status: 'new' }),
  weapon('12mm Revolver', 'C', 16, '5 rounds', '3', 'inertia', 1, 225, 3, { fires: 'cased', calibre: 12, status: 'new' }),
  weapon('5mm SA Pistol', 'BB', 10, '23+1 rounds', '3', 'inertia', 1, 150, 3, { fires: 'caseless', calibre: 5, status: 'new' }),
  weapon('10mm SA Pistol', 'BB', 12, '17+1 rounds', '3', 'inertia', 1, 200, 3, { fires: 'caseless', calibre: 10, status: 'new' }),
  weapon('12mm SA Pistol', 'BB', 16, '6+1 rounds', '3', 'inertia', 1.5, 250, 3, { fires: 'caseless', calibre: 12, status: 'new' }),
  weapon('5mm Body Pistol', 'A', 40, '3 shots', '1', 'inertia', 0.5, 400, 3, { fires: 'caseless', calibre: 5, status: 'new' }),
  weapon('5mm SMG', 'BB', 10, '30 rounds', '3(1)', 'inertia', 2, 200, 3, { fires: 'caseless', calibre: 5, burst: 50, status: 'changed' }),
  weapon('10mm SMG', 'BB', 12, '20 rounds', '3(1)', 'inertia', 2.5, 250, 3, { fires: 'caseless', calibre: 10, burst: 60, status: 'new' }),
  weapon('5mm Auto-Rifle', 'D', 12, '30 rounds', '3(1)', 'inertia', 4, 300, 3, { fires: 'caseless', calibre: 5, burst: 60, belt: true, status: 'changed' }),
  weapon('10mm Auto-Rifle', 'D', 16, '30 rounds', '3(1)', 'inertia', 5.5, 450, 3, { fires: 'caseless', calibre: 10, burst: 80, belt: true, status: 'new' }),
  weapon('12mm Auto-Rifle', 'D', 20, '30 rounds', '3(1)', 'inertia', 8, 600, 3, { fires: 'caseless', calibre: 12, burst: 100, belt: true, status: 'new' }),
  weapon('5mm Machine Gun', 'E', 12, 'ammo belt', '(10)', 'inertia', 20, 2000, 3, { fires: 'caseless', calibre: 5, burst: 60, status: 'new' }),
  weapon('10mm Machine Gun', 'E', 16, 'ammo belt', '(10)', 'inertia', 22, 2500, 3, { fires: 'caseless', calibre: 10, burst: 80, status: 'new' }),
  weapon('12mm Machine Gun', 'E', 20, 'ammo belt', '(10)', 'inertia', 24, 2750, 3, { fires: 'caseless', calibre: 12, burst: 100, status: 'new' }),
  weapon('Needler I', 'B', 20, '10 shots', '3', 'inertia', 1, 200, 3, { fires: 'needles', status: 'changed' }),
  weapon('Needler II', 'C', 25, '10 shots', '3', 'inertia', 2, 300, 3, { fires: 'needles', status: 'changed' }),
  weapon('Needler III', 'D', 30, '10 shots', '3', 'inertia', 3, 400, 3, { fires: 'needles', status: 'changed' }),
  weapon('Gyrojet Pistol', 'B', 20, '10 rounds', '3', 'inertia', 1, 200, 3, { fires: 'rockets' }),
  weapon('Gyrojet Rifle', 'D', 30, '10 rounds', '3', 'inertia', 4, 300, 3, { fires: 'rockets', status: 'changed' }),
  weapon('Grenade Rifle', 'D', 'unstated', '1 grenade', '1/2', 'reaction', 4, 700, 3),
  weapon('Grenade Mortar', 'E', 'unstated', '1 grenade', '1/2', 'reaction', 15, 2000, 3),
  weapon('Recoilless Rifle', 'F', 120, '1 shell', '1/2', 'inertia', 20, 4000, 3, { status: 'changed' }),
  weapon('Acid Sprayer', 'B', 'unstated', '10 squirts', '1', 'salgel', 5, 1300, 3),
  weapon('Flamethrower', 'C', 44, '20 shots', '1/2', 'asbestos', 5, 1500, 3, { special: true }),
];

export const WEAPONS: readonly Weapon[] = [...ENERGY_WEAPONS, ...PROJECTILE_WEAPONS];

export function weaponById(id: string): Weapon {
  const found = WEAPONS.find((each) => each.id === id);
  if (!found) throw new RangeError(`The house rules have no weapon "${id}"`);
  return found;
}

/** The energy that a shot really uses when the dial is set to `wanted`. */
export const seuOf = ({ seu }: Weapon, wanted: number): number | undefined =>
  seu && Math.max(seu[0], Math.min(seu[1], wanted));

export const HAND_WEAPONS = {
  knife: { name: 'Knife', shift: 1, throwDivisor: 4 },
  spear: { name: 'Spear', shift: 2, throwDivisor: 2 },
} as const;

export type HandWeaponId = keyof typeof HAND_WEAPONS;

export const THROWN_CODE: RangeCode = 'A';

export const throwLimit = (id: HandWeaponId, strength: number, dexterity: number): number =>
  Math.floor((strength + dexterity) / HAND_WEAPONS[id].throwDivisor);
