import type { Weapon } from './weapons.ts';

export const SUIT_POINTS = 100;
export const GRIDSUIT = { absorption: 30, safe: 100, strain: 20, drainPerMinute: 20 } as const;
export const SIMP_POINTS_PER_SEU = 5;
/** The percentage of a hit that each defence absorbs, where the house rules give one. */
export const SHARES = { albedo: 50, synthvelope: 50, 'full-mesh': 50, 'partial-mesh': 25, gauss: 100 } as const;

export const DEFENCES = [
  { id: 'none', name: 'None' },
  { id: 'albedo', name: 'Albedo suit', counters: 'albedo' },
  { id: 'synthvelope', name: 'Synthvelope', counters: 'synth' },
  { id: 'full-mesh', name: 'Full maser mesh', counters: 'mesh' },
  { id: 'partial-mesh', name: 'Partial maser mesh', counters: 'mesh' },
  { id: 'gridsuit', name: 'Gridsuit', counters: 'grid' },
  { id: 'gauss', name: 'Gauss screen', counters: 'shock' },
  { id: 'skeinsuit', name: 'Skeinsuit', counters: 'inertia' },
  { id: 'simp', name: 'Simp screen', counters: 'energy' },
  { id: 'other', name: 'Another defence' },
] as const;

export type Defence = (typeof DEFENCES)[number];
export type DefenceId = Defence['id'];

/** The defences worth asking about against a weapon. Only the base game says what a simp screen counters. */
export function defencesAgainst({ defence, shock, seu }: Weapon): Defence[] {
  const kinds = [defence, shock && 'shock', (seu || defence === 'synth') && 'energy'];
  return DEFENCES.filter((each) => !('counters' in each) || kinds.includes(each.counters));
}

export const simpScreenSeu = (absorbed: number): number => Math.ceil(absorbed / SIMP_POINTS_PER_SEU);

export interface Gridsuit {
  readonly absorption: number;
  readonly held: number;
}

/** One round of strain. `meltdown` is the damage to the wearer if the suit gives way. */
export function gridsuitRound({ absorption, held }: Gridsuit): Gridsuit & { readonly meltdown?: number } {
  const excess = Math.max(0, held - GRIDSUIT.safe);
  const left = Math.max(0, absorption - Math.floor(excess / GRIDSUIT.strain));
  return left > 0 ? { absorption: left, held } : { absorption: 0, held: 0, meltdown: excess };
}
