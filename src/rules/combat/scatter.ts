import type { Dice } from '../../dice/dice.ts';
import { formula } from '../../dice/formula.ts';

export const SCATTER_DIE = formula(1, 6);

/** A place in metres from the spot aimed at, as the thrower sees it: `across` to the right, `beyond` further away. */
export interface Spot {
  readonly across: number;
  readonly beyond: number;
}

export const ON_TARGET: Spot = { across: 0, beyond: 0 };

export const SCATTER_DIRECTIONS = [
  { id: 'short', name: 'Short', from: 1, to: 1, across: 0, beyond: -1 },
  { id: 'left', name: 'Left', from: 2, to: 2, across: -1, beyond: 0 },
  { id: 'right', name: 'Right', from: 3, to: 3, across: 1, beyond: 0 },
  { id: 'long', name: 'Long', from: 4, to: 6, across: 0, beyond: 1 },
] as const;

type Direction = (typeof SCATTER_DIRECTIONS)[number];

export interface Scatter extends Spot {
  readonly direction: Direction['id'];
  readonly metres: number;
}

/** The place so many metres from the target in one direction. */
export function spotAt(direction: Direction['id'], metres: number): Spot {
  const { across, beyond } = SCATTER_DIRECTIONS.find(({ id }) => id === direction) as Direction;
  return { across: across * metres || 0, beyond: beyond * metres || 0 };
}

/** Where a missed throw of `distance` metres lands. At its shortest it drops at the thrower's feet. */
export function rollScatter(distance: number, dice: Dice): Scatter {
  const rolled = dice.roll(SCATTER_DIE.sides, 'Metres off');
  const face = dice.roll(SCATTER_DIE.sides, 'Direction');
  const { id } = SCATTER_DIRECTIONS.find(({ to }) => face <= to) as Direction;
  const metres = id === 'short' ? Math.min(rolled, distance) : rolled;
  return { direction: id, metres, ...spotAt(id, metres) };
}

export const throwerSpot = (distance: number): Spot => spotAt('short', distance);

/** Whether a blast at `landing` reaches someone. Its very edge counts. */
export const isCaught = (radius: number, landing: Spot, spot: Spot): boolean =>
  Math.hypot(landing.across - spot.across, landing.beyond - spot.beyond) <= radius;
