import { type Formula, formula } from '../../dice/formula.ts';

/** The skills that weapons use, with the short names that an attack's working gives them. */
export const ATTACK_SKILLS = {
  brawling: 'Brawling',
  melee: 'Melee',
  throwing: 'Throwing',
  'small-arms': 'Small Arms',
  'heavy-weapons': 'Heavy Weapons',
} as const;

export type AttackSkill = keyof typeof ATTACK_SKILLS;

/** Weapons of one family share their quirks: jams, overheating, reloading, and what smoke and dodges do to them. */
export type WeaponFamily = 'body' | 'blade' | 'club' | 'bow' | 'slug' | 'laser' | 'plasma' | 'grenade';

export interface Weapon {
  /** Its name in kebab case. */
  readonly id: string;
  readonly name: string;
  readonly family: WeaponFamily;
  readonly skill: AttackSkill;
  /** The damage dice, with the DV as their modifier. */
  readonly damage: Formula;
  /** Half the wielder's ST joins the DV. */
  readonly muscled?: boolean;
  /** Where Short range ends: so many metres, or the thrower's ST. A weapon without one is for close combat. */
  readonly range?: number | 'strength';
  /** Shots between reloads. */
  readonly ammo?: number;
  readonly price?: number;
  /** The radius in metres within which it harms everyone. */
  readonly blast?: number;
  /** What a blast does in place of wounding. */
  readonly burst?: 'smoke' | 'stun';
}

export const DAMAGE_DIE = formula(1, 6);
export const BLAST_RADIUS = 6;

const dv = (modifier: number): Formula => ({ ...DAMAGE_DIE, modifier });

const HAND = { skill: 'melee', muscled: true } as const;
const BOW = { family: 'bow', skill: 'small-arms' } as const;
const SLUG = { family: 'slug', skill: 'small-arms' } as const;
const LASER = { family: 'laser', skill: 'small-arms' } as const;
const PLASMA = { family: 'plasma', skill: 'small-arms' } as const;
const GRENADE = {
  family: 'grenade',
  skill: 'throwing',
  damage: dv(4),
  range: 'strength',
  price: 200,
  blast: BLAST_RADIUS,
} as const;

const LIST = [
  { id: 'unarmed', name: 'Unarmed', family: 'body', skill: 'brawling', muscled: true, damage: dv(-2) },
  { id: 'knife', name: 'Knife', family: 'blade', ...HAND, damage: dv(1), price: 15 },
  { id: 'club', name: 'Club', family: 'club', ...HAND, damage: dv(0), price: 5 },
  { id: 'bow', name: 'Bow', ...BOW, damage: dv(3), range: 15, price: 25 },
  { id: 'crossbow', name: 'Crossbow', ...BOW, damage: dv(2), range: 10, price: 50 },
  { id: 'slug-pistol', name: 'Slug pistol', ...SLUG, damage: dv(3), range: 15, ammo: 12, price: 350 },
  { id: 'slug-rifle', name: 'Slug rifle', ...SLUG, damage: dv(4), range: 30, ammo: 25, price: 700 },
  { id: 'laser-pistol', name: 'Laser pistol', ...LASER, damage: dv(4), range: 20, ammo: 10, price: 800 },
  { id: 'laser-rifle', name: 'Laser rifle', ...LASER, damage: dv(5), range: 40, ammo: 20, price: 1600 },
  { id: 'plasma-pistol', name: 'Plasma pistol', ...PLASMA, damage: dv(5), range: 25, ammo: 6, price: 1100 },
  { id: 'plasma-rifle', name: 'Plasma rifle', ...PLASMA, damage: dv(5), range: 50, ammo: 12, price: 2300 },
  { id: 'grenade', name: 'Grenade', ...GRENADE },
  { id: 'stun-grenade', name: 'Stun grenade', ...GRENADE, burst: 'stun' },
  { id: 'smoke-grenade', name: 'Smoke grenade', ...GRENADE, damage: formula(0, DAMAGE_DIE.sides), burst: 'smoke' },
] as const satisfies readonly Weapon[];

export type WeaponId = (typeof LIST)[number]['id'];

/** Every personal weapon, in the book's order. The plain grenade is the fragmentation kind. */
export const WEAPONS: readonly (Weapon & { readonly id: WeaponId })[] = LIST;

export const findWeapon = (id: string): Weapon | undefined => WEAPONS.find((each) => each.id === id);

export const weapon = (id: WeaponId): Weapon => findWeapon(id) as Weapon;

/** A weapon's dice and DV in the hands of someone with this Strength. */
export const damageFormula = ({ damage, muscled }: Weapon, st: number): Formula => ({
  ...damage,
  modifier: damage.modifier + (muscled ? Math.floor(st / 2) : 0),
});

/** A projectile weapon's licence costs as much as the weapon. The others need none. */
export const licencePrice = ({ skill, price }: Weapon): number | undefined =>
  skill === 'small-arms' ? price : undefined;

export const isClose = ({ range }: Weapon): boolean => range === undefined;

/** A scope is made for a rifle. */
export const takesScope = ({ id }: Weapon): boolean => id.endsWith('-rifle');

export const RELOAD_ROUNDS = { usual: 1, laser: 2 } as const;

export const reloadRounds = ({ family }: Weapon): number => RELOAD_ROUNDS[family === 'laser' ? 'laser' : 'usual'];

/** Bows and crossbows loose this many shots in a round, and need no round to reload. */
export const BOW_SHOTS = 1;

/** Whether a weapon can be used to stun. The game master rules on those that are `doubtful`. */
export function stunFitness({ id, family, blast }: Weapon): 'fit' | 'doubtful' | 'unfit' {
  if (family === 'plasma' || id.endsWith('heavy-club') || blast) return 'unfit';
  return family === 'body' || family === 'club' ? 'fit' : 'doubtful';
}
