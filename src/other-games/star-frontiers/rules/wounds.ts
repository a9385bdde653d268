import { formula } from '../../../dice/formula.ts';

export const BLEEDING = formula(1, 10);

export const WOUND_STEPS = [
  { lost: 25, shift: -1, bleeding: false },
  { lost: 50, shift: -2, bleeding: false },
  { lost: 75, shift: -4, bleeding: true },
] as const;

/** The worst step reached. The steps do not add together. */
export const woundOf = (stamina: number, left: number): (typeof WOUND_STEPS)[number] | undefined =>
  WOUND_STEPS.findLast(({ lost }) => (stamina - left) * 100 >= lost * stamina);
