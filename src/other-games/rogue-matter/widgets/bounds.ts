import { TIGHTEST_RADIUS } from '../rules/movement.ts';

/** What the fields accept, and so what a saved record may hold. */
export const BOUNDS = {
  speed: { min: 0, max: 400 },
  radius: { min: TIGHTEST_RADIUS, max: 1000 },
  chance: { min: 0, max: 200 },
  modifier: { min: -200, max: 200 },
  armour: { min: 0, max: 50 },
  damagePoints: { min: 1, max: 10_000 },
  rounds: { min: 1, max: 40 },
} as const;
