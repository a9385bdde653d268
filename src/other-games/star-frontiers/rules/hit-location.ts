import type { Dice } from '../../../dice/dice.ts';
import { formula } from '../../../dice/formula.ts';

export const LOCATION_DIE = formula(1, 20);
export const SIDE_DIE = formula(1, 6);

export const LOCATIONS = [
  { id: 'head', name: 'Head or neck', from: 1, to: 2 },
  { id: 'upper-arm', name: 'Upper arm', from: 3, to: 4 },
  { id: 'upper-torso', name: 'Upper torso', from: 5, to: 8 },
  { id: 'lower-arm', name: 'Lower arm or hand', from: 9, to: 10 },
  { id: 'lower-torso', name: 'Lower torso', from: 11, to: 13 },
  { id: 'hips', name: 'Hips', from: 14, to: 14 },
  { id: 'upper-leg', name: 'Upper leg', from: 15, to: 16 },
  { id: 'lower-leg', name: 'Lower leg', from: 17, to: 19 },
  { id: 'foot', name: 'Ankle or foot', from: 20, to: 20 },
] as const;

export type Location = (typeof LOCATIONS)[number];

/** Faces up to `upTo` strike the first side. */
export const SIDES = {
  missile: { upTo: 3, first: 'left side', second: 'right side' },
  melee: { upTo: 4, first: 'side opposite the attacker’s weapon hand', second: 'side of the attacker’s weapon hand' },
} as const;

export interface Struck {
  readonly location: Location;
  readonly side: string;
}

export function rollLocation(kind: keyof typeof SIDES, dice: Dice): Struck {
  const face = dice.roll(LOCATION_DIE.sides, 'Location');
  const { upTo, first, second } = SIDES[kind];
  return {
    location: LOCATIONS.find(({ to }) => face <= to) as Location,
    side: dice.roll(SIDE_DIE.sides, 'Side') <= upTo ? first : second,
  };
}
