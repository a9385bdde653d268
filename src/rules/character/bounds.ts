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

/** Puts `kept`, one line or none, in place of the line at `at`, or at the end for −1. A full list takes no more. */
export const withLine = <T>(lines: readonly T[], at: number, kept: readonly T[]): T[] =>
  at < 0 ? [...lines, ...kept].slice(0, BOUNDS.lines) : lines.toSpliced(at, 1, ...kept);
