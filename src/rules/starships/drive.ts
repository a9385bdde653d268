/** In kph, for every ship. */
export const TOP_SPEED = 6_000_000;

/** The most that a system current adds to acceleration, as a percentage. */
export const STRONGEST_CURRENT = 20;

export const inCurrent = (acceleration: number, percentage: number): number =>
  Math.floor((acceleration * (100 + Math.min(STRONGEST_CURRENT, percentage))) / 100);

export const roundsToTopSpeed = (acceleration: number): number => Math.ceil(TOP_SPEED / acceleration);

/** A speed or an acceleration after engine damage. Each hit takes a third of what is left. */
export const afterEngineHits = (kph: number, hits: number): number =>
  hits > 0 ? afterEngineHits(Math.ceil((kph * 2) / 3), hits - 1) : kph;
