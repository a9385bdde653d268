/** A starship licence. Fees are in credits, and the course fee is the most that is asked. */
export const SHIP_LICENCE = {
  courseWeeks: 4,
  courseFee: 2000,
  examFee: 500,
  reapplyMonths: 6,
  screeningDays: 1,
  screeningFee: 500,
} as const;

export const MOST_TO_QUALIFY = SHIP_LICENCE.courseFee + SHIP_LICENCE.examFee;

/** What the setting says that ships fetch, in credits. The design rules price a particular one. */
export const GOING_PRICES = {
  transport: { least: 300_000, most: 350_000 },
  battleship: { least: 300_000_000, most: 310_000_000 },
} as const;
