/** What a saved character can hold, however unlocked or illegal. These are this site's bounds, not the game's. */
export const BOUNDS = {
  stat: { min: 1, max: 20 },
  level: { min: 1, max: 30 },
  points: { min: 0, max: 99 },
  quantity: { min: 0, max: 999 },
  credits: { min: 0, max: 1_000_000_000 },
  /** Damage, stun, rounds on a clock and shots fired. */
  tally: { min: 0, max: 1_000_000 },
  /** The lines in the list of skills, and in the list of equipment. */
  lines: 500,
} as const;
