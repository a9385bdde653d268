import type { NumberLimits } from '../../text/read-number.ts';

/** What the fields of the combat widgets accept, and the address of the resolver too. */
export const SKILL: NumberLimits = { min: 0, max: 30 };
export const STAT: NumberLimits = { min: 1, max: 20 };
export const DISTANCE: NumberLimits = { min: 0, max: 10_000, decimal: true, unit: 'm' };
export const ATTACKS: NumberLimits = { min: 1, max: 8 };
export const MODIFIER: NumberLimits = { min: -30, max: 30 };
