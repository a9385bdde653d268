import { type Formula, formula } from '../../dice/formula.ts';

export const SHIP_WEAPON_IDS = [
  'light-laser',
  'heavy-laser',
  'rapid-fire-cannon',
  'one-shot-missile',
  'guided-missile',
  'armour-piercing-missile',
  'antimatter-warhead',
] as const;

export type ShipWeaponId = (typeof SHIP_WEAPON_IDS)[number];

export interface ShipWeapon {
  readonly id: ShipWeaponId;
  readonly name: string;
  /** Its modifier is the DV. Antimatter has none: a hit destroys the target. */
  readonly damage?: Formula;
  /** Short range, in kilometres. */
  readonly range: number;
  /** Shots carried. A laser has no limit. */
  readonly ammo?: number;
  readonly cost: number;
  readonly tons: number;
  /** A missile spends rounds in flight. Everything else strikes at once. */
  readonly missile?: 'unguided' | 'guided';
  readonly halvesArmour?: boolean;
  readonly militaryOnly?: boolean;
}

export const SHIP_DAMAGE_DIE = formula(1, 6);

const dv = (modifier: number): Formula => ({ ...SHIP_DAMAGE_DIE, modifier });
const UNGUIDED = { ammo: 1, missile: 'unguided' } as const;

const FIGURES: Readonly<Record<ShipWeaponId, Omit<ShipWeapon, 'id'>>> = {
  'light-laser': { name: 'Light laser', damage: dv(6), range: 2000, cost: 10_000, tons: 10 },
  'heavy-laser': { name: 'Heavy laser', damage: dv(10), range: 4000, cost: 25_000, tons: 20 },
  'rapid-fire-cannon': { name: 'Rapid fire cannon', damage: dv(4), range: 1000, ammo: 50, cost: 5000, tons: 5 },
  'one-shot-missile': { name: 'One-shot missile', damage: dv(8), range: 2000, cost: 8000, tons: 8, ...UNGUIDED },
  'guided-missile': {
    name: 'Guided missile',
    damage: dv(10),
    range: 5000,
    cost: 15_000,
    tons: 10,
    ammo: 1,
    missile: 'guided',
  },
  'armour-piercing-missile': {
    name: 'Armour-piercing missile',
    damage: dv(6),
    range: 2000,
    cost: 20_000,
    tons: 15,
    halvesArmour: true,
    ...UNGUIDED,
  },
  'antimatter-warhead': {
    name: 'Antimatter warhead',
    range: 8000,
    cost: 1_000_000,
    tons: 80,
    militaryOnly: true,
    ...UNGUIDED,
  },
};

export const shipWeapon = (id: ShipWeaponId): ShipWeapon => ({ id, ...FIGURES[id] });

export const SHIP_WEAPONS: readonly ShipWeapon[] = SHIP_WEAPON_IDS.map(shipWeapon);

export const ROCKETS_PER_SHOT = 5;

/** In metres. */
export const MISSILE_LENGTH = { ordinary: 2, antimatter: 3 } as const;
