import { BOUNDS } from '../character/bounds.ts';

/** What one encounter can hold. These are this site's bounds, not the game's: they keep any replay short. */
export const MOST = { combatants: 200, steps: 5000, faces: 20_000, mounts: 1000, crew: 13, name: 60 } as const;

/** The numbers that a step may carry. The tracker's fields and the save's schema share them. */
export const LIMITS = {
  id: { min: 1, max: MOST.combatants * MOST.steps },
  count: { min: 1, max: MOST.combatants },
  stat: BOUNDS.stat,
  level: { min: 0, max: BOUNDS.level.max },
  tally: BOUNDS.tally,
  points: { min: 0, max: 999 },
  actions: { min: 1, max: 8 },
  modifier: { min: -30, max: 30 },
  metres: { min: 0, max: 10_000 },
  kilometres: { min: 0, max: 10_000_000 },
  kph: { min: 0, max: 3000 },
} as const;
