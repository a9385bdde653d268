export const PROXIMA_LIGHT_YEARS = 4.3;
export const ENTRY_GAP_MINUTES = 30;

/** Each of a wormhole's three clocks, for one light year of its length. */
export const PER_LIGHT_YEAR = { crossingHours: 7, unanchoredDays: 1, collapseHours: 1 } as const;

/** For ships and signals alike. */
export const crossingHours = (lightYears: number): number => lightYears * PER_LIGHT_YEAR.crossingHours;

/** The longest that a new hole stays open with nothing feeding it. */
export const unanchoredDays = (lightYears: number): number => lightYears * PER_LIGHT_YEAR.unanchoredDays;

/** The longest that a hole lasts once either anchor has failed. */
export const collapseHours = (lightYears: number): number => lightYears * PER_LIGHT_YEAR.collapseHours;

/** The last stretch of a crossing, as a share of it, from which a ship can outrun a collapse. */
export const ESCAPE_SHARE = PER_LIGHT_YEAR.collapseHours / PER_LIGHT_YEAR.crossingHours;

/** Rounded to a millionth of an hour, so that a ship exactly on the limit is not lost to floating point. */
export const hoursToGo = (lightYears: number, hoursInside: number): number =>
  Math.max(0, Number((crossingHours(lightYears) - hoursInside).toFixed(6)));

/** Whether a ship can reach the far mouth if an anchor fails this long after it went in. */
export const escapes = (lightYears: number, hoursInside: number): boolean =>
  hoursToGo(lightYears, hoursInside) <= collapseHours(lightYears);
