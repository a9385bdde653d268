import { HOURS_A_DAY } from '../../../text/duration.ts';

export const STRESS_RATING = 2;
export const TECH_LEVELS = { reactionless: 9, fusion: 10, antimatter: 11 } as const;
export const WEEKS_A_MONTH = 4;

export const G_RATINGS: readonly number[] = [0.5, 1, 1.2, 1.4, 1.6, 1.8, 2, 2.2, 2.4, 2.6, 2.8, 3, 3.2];

/** The one entry that we correct. */
export const MISPRINT = { au: 1, g: 0.5, printed: 9.6, days: 5.6 } as const;

const ROWS: readonly (readonly [number, string])[] = [
  [0.2, '2.5d 31h 27.9h 25.1h 22.5h 22h 19.8h 17.8h 16h 14.4h 13h 11.7h 10.5h'],
  [0.5, '4d 2d 1.8d 1.6d 36h 34h 30.6h 27.5h 24.8h 22.3h 20h 18h 16.2h'],
  [1, `${MISPRINT.days}d 2.8d 2.5d 2.3d 2.2d 2d 1.8d 38.8h 34.9h 31.4h 28.3h 25.5h 23h`],
  [2, '8.2d 4.1d 3.7d 3.5d 3.1d 2.8d 2.5d 2.4d 2.2d 1.9d 1.7d 36.7h 33h'],
  [5, '1.8w 6.3d 5.7d 5.2d 4.7d 4.5d 4d 3.6d 3.2d 2.9d 2.6d 2.3d 2.1d'],
  [10, '2.6w 9d 8.1d 7.3d 6.6d 6.3d 5.7d 5.1d 4.6d 4.1d 3.7d 3.3d 3d'],
  [50, '5.8w 2.9w 2.6w 2.3w 2.1w 2w 12.6d 11.3d 10.1d 9.1d 8.2d 7.4d 6.7d'],
  [100, '2m 1m 3.5w 3.2w 3.1w 2.9w 2.6w 2.3w 2.1w 1.9w 1.7w 10.7d 9.6d'],
];

export const DISTANCES: readonly number[] = ROWS.map(([au]) => au);

/** By distance and then by G rating, in hours, days, weeks or months. */
export const TRAVEL_TIMES: readonly (readonly string[])[] = ROWS.map(([, times]) => times.split(' '));

const WEEK = 7 * HOURS_A_DAY;
const HOURS_IN: Readonly<Record<string, number>> = { h: 1, d: HOURS_A_DAY, w: WEEK, m: WEEKS_A_MONTH * WEEK };

const hoursIn = (entry = ''): number => Number.parseFloat(entry) * (HOURS_IN[entry.slice(-1)] as number);

const covers = (marks: readonly number[], value: number): boolean =>
  value >= Math.min(...marks) && value <= Math.max(...marks);

/** Reads along a straight line between the two marks on either side of `value`. */
function between(marks: readonly number[], value: number, read: (at: number) => number): number {
  const above = marks.findIndex((mark) => mark >= value);
  const [low = 0, high = 0] = [marks[above - 1], marks[above]];
  if (high === value) return read(above);
  return read(above - 1) + ((read(above) - read(above - 1)) * (value - low)) / (high - low);
}

/** Hours to cross part of a star system, or undefined where the table does not reach. */
export function inSystemHours(au: number, g: number): number | undefined {
  if (!covers(DISTANCES, au) || !covers(G_RATINGS, g)) return undefined;
  return between(DISTANCES, au, (row) => between(G_RATINGS, g, (column) => hoursIn(TRAVEL_TIMES[row]?.[column])));
}

export const isTabled = (au: number, g: number): boolean => DISTANCES.includes(au) && G_RATINGS.includes(g);

/** A ship's G rating is also its speed in parsecs an hour. */
export const jumpHours = (parsecs: number, g: number): number => parsecs / g;
