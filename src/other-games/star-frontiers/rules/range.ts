export const RANGE_BANDS = [
  { id: 'point-blank', name: 'Point blank', shift: 2 },
  { id: 'short', name: 'Short', shift: 0 },
  { id: 'medium', name: 'Medium', shift: -1 },
  { id: 'long', name: 'Long', shift: -2 },
  { id: 'extreme', name: 'Extreme', shift: -4 },
] as const;

export type RangeBandId = (typeof RANGE_BANDS)[number]['id'];

/** The far edge of each band in metres, and the least distance at which the weapon can fire. */
export const RANGE_CODES = {
  A: { nearest: 0, edges: [2, 5, 15, 30, 60] },
  BB: { nearest: 0, edges: [3, 10, 30, 60, 120] },
  B: { nearest: 0, edges: [3, 20, 60, 125, 250] },
  C: { nearest: 0, edges: [5, 30, 80, 200, 400] },
  D: { nearest: 0, edges: [10, 40, 100, 300, 600] },
  E: { nearest: 0, edges: [10, 100, 500, 1000, 2000] },
  F: { nearest: 20, edges: [0, 250, 1000, 3000, 6000] },
} as const;

export type RangeCode = keyof typeof RANGE_CODES;

export interface Reach {
  readonly id: RangeBandId;
  readonly name: string;
  readonly shift: number;
  /** The first whole metre of the band, and its far edge. */
  readonly from: number;
  readonly to: number;
}

/** The bands that a weapon can use, shrunk by `divisor` and cut off at `limit`. */
export function bandsOf(code: RangeCode, { divisor = 1, limit = Number.POSITIVE_INFINITY } = {}): Reach[] {
  const { nearest, edges } = RANGE_CODES[code];
  const edge = (at: number): number => (at < 0 ? -1 : Math.min(limit, (edges[at] as number) / divisor));
  return RANGE_BANDS.map((band, at) => ({
    ...band,
    from: Math.max(nearest, Math.floor(edge(at - 1)) + 1),
    to: edge(at),
  })).filter(({ to }, at) => to >= nearest && to > edge(at - 1));
}

export function bandAt(bands: readonly Reach[], distance: number): Reach | 'too close' | 'out of range' {
  if (distance < (bands[0]?.from ?? 0)) return 'too close';
  return bands.find(({ to }) => distance <= to) ?? 'out of range';
}

/** A needler turned down to 1/`setting` of its damage has its range divided by this. */
export const needlerDivisor = (setting: number): number => Math.max(1, setting / 2);

/** How wide a spread of shot has grown at a distance. */
export const patternWidth = (arc: number, distance: number): number => 2 * distance * Math.tan((arc * Math.PI) / 360);
