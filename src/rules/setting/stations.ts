/** Widths in metres. Each station is a little under its figure. */
export const STELLARSTATION_WIDTH = 2000;
export const STOP_OVER_WIDTH = STELLARSTATION_WIDTH / 2;
export const SATSTATION_WIDTH = 70;

export const SATSTATION_CREW = { least: 2, most: 3 } as const;

/** How long a lifepod keeps its occupants alive. */
export const LIFEPOD_DAYS = { single: { least: 1, most: 2 }, group: { least: 7 } } as const;
