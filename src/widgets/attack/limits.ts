import { BOUNDS } from '../../rules/character/bounds.ts';
import type { NumberLimits } from '../../text/read-number.ts';

/** What the fields of the combat widgets accept, and the address of the resolver too. */
export const SKILL: NumberLimits = { ...BOUNDS.level, min: 0 };
export const STAT: NumberLimits = BOUNDS.stat;
export const DISTANCE: NumberLimits = { min: 0, max: 10_000, decimal: true, unit: 'm' };
export const ATTACKS: NumberLimits = { min: 1, max: 8 };
export const MODIFIER: NumberLimits = { min: -30, max: 30 };
