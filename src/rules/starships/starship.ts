import { sumOf } from '../../dice/working.ts';
import { type ByFacing, byFacing, type FacingId } from './facings.ts';
import type { ShipWeaponId } from './ship-weapons.ts';
import { LENGTH } from './size.ts';

/** Who owns a ship decides how long it may be and what it may carry. */
export const SERVICES = [
  { id: 'civilian', name: 'Civilian' },
  { id: 'government', name: 'Government' },
  { id: 'navy', name: 'Navy' },
] as const;

/** What a hull is shaped for: vacuum alone, dipping into the top of an atmosphere, or landing. */
export const SHAPES = [
  { id: 'deep-space', name: 'Deep space' },
  { id: 'cutting-bow', name: 'Cutting bow' },
  { id: 'streamlined', name: 'Streamlined' },
] as const;

export type ServiceId = (typeof SERVICES)[number]['id'];
export type ShapeId = (typeof SHAPES)[number]['id'];

/** Weapons of one kind on one facing. */
export interface Battery {
  readonly weapon: ShipWeaponId;
  readonly facing: FacingId;
  readonly count: number;
}

/** A design: the designer's choices and nothing derived from them. It may be illegal, as `shipProblems` will say. */
export interface Starship {
  readonly name: string;
  readonly affiliation: string;
  readonly captain: string;
  readonly service: ServiceId;
  /** In whole metres, without the boom. */
  readonly length: number;
  readonly shape: ShapeId;
  readonly armour: ByFacing<number>;
  readonly weapons: readonly Battery[];
  readonly notes: string;
}

/** The most that a draft can hold, legal or not. */
export const DRAFT_LIMITS = { length: 9999, armour: 99, count: 200, batteries: 100 } as const;

/** A ship with no armour or weapons. One too long for a civilian is the Navy's. */
export const bareHull = (length: number = LENGTH.shortest): Starship => ({
  name: '',
  affiliation: '',
  captain: '',
  service: length > LENGTH.longestCivilian ? 'navy' : 'civilian',
  length,
  shape: 'deep-space',
  armour: byFacing(() => 0),
  weapons: [],
  notes: '',
});

export const shipName = ({ name }: Starship): string => name.trim() || 'Unnamed ship';

export const batteriesOn = ({ weapons }: Starship, facing: FacingId): Battery[] =>
  weapons.filter((battery) => battery.facing === facing && battery.count > 0);

/** One entry for each weapon on a facing. */
export const weaponsOn = (ship: Starship, facing: FacingId): ShipWeaponId[] =>
  batteriesOn(ship, facing).flatMap(({ weapon, count }) => Array<ShipWeaponId>(count).fill(weapon));

export const countOf = (ship: Starship, weapon: ShipWeaponId, facing: FacingId): number =>
  sumOf(batteriesOn(ship, facing), (battery) => (battery.weapon === weapon ? battery.count : 0));

/** Sets how many of a weapon a facing carries. A battery keeps its place in the list. */
export function withBattery(ship: Starship, battery: Battery): Starship {
  const same = ({ weapon, facing }: Battery): boolean => weapon === battery.weapon && facing === battery.facing;
  const first = ship.weapons.findIndex(same);
  const weapons =
    first < 0
      ? [...ship.weapons, battery]
      : ship.weapons.flatMap((held, at) => (at === first ? { ...held, ...battery } : same(held) ? [] : held));
  return { ...ship, weapons: weapons.filter(({ count }) => count > 0) };
}
