import type { Bill } from './ammunition.ts';

export const TECH_NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI'] as const;
export const TECH_SCALING = { perLevel: 0.75, least: 0.5, cheapest: 0.1 } as const;
export const RADIO_HOURS_PER_LIGHT_YEAR = 1;
export const ATOMIC_CELL = { cost: 10, mass: 2, rechargeHours: 8, fuelYears: 1 } as const;

export const techFactor = (levelsAbove: number): number =>
  Math.max(TECH_SCALING.least, TECH_SCALING.perLevel ** levelsAbove);

/** An item built above its own tech level, with `discount` per cent off for mass production. */
export function builtAbove({ mass, cost }: Bill, levelsAbove: number, discount = 0): Bill {
  const factor = techFactor(levelsAbove);
  return { mass: mass * factor, cost: cost * Math.max(TECH_SCALING.cheapest, (factor * (100 - discount)) / 100) };
}

export const atomicCell = ({ mass, cost }: Bill): Bill => ({
  mass: mass * ATOMIC_CELL.mass,
  cost: cost * ATOMIC_CELL.cost,
});
