export const TARGET_RUNNING = -2;
export const TARGET_PRONE = -1;
export const SITTING_DUCK = 4;
export const BAD_VISIBILITY = -3;
export const AIM = { perRound: 1, most: 4 } as const;

/** By the percentage of the target that is hidden. */
export const COVER = [
  { hidden: 25, modifier: -2 },
  { hidden: 50, modifier: -3 },
  { hidden: 75, modifier: -5 },
] as const;

export const TOTAL_COVER = 100;

/** By the longest dimension in metres, smallest first. `typical` is a size that falls in the row. */
export const SIZES = [
  { name: 'Under 1 m', typical: 0.5, fits: (size: number) => size < 1, modifier: -4 },
  { name: '1 m', typical: 1, fits: (size: number) => size < 1.5, modifier: -2 },
  { name: '1.5 to 2 m', typical: 1.8, fits: (size: number) => size <= 2, modifier: 0 },
  { name: '2 to 3 m', typical: 2.5, fits: (size: number) => size <= 3, modifier: 2 },
  { name: '3 to 8 m', typical: 5, fits: (size: number) => size <= 8, modifier: 4 },
  { name: '8 to 50 m', typical: 20, fits: (size: number) => size < 50, modifier: 8 },
  { name: '50 m or more', typical: 50, fits: () => true, modifier: 10 },
] as const;

export const HUMAN_SIZE = SIZES[2].typical;

export const sizeModifier = (size: number): number => SIZES.find(({ fits }) => fits(size))?.modifier ?? 0;

export const coverModifier = (hidden: number): number => COVER.findLast((row) => hidden >= row.hidden)?.modifier ?? 0;

export const aimBonus = (rounds: number): number => Math.min(AIM.most, rounds * AIM.perRound);
