import type { JSX } from 'preact';
import { BOOM_SHARE } from '../../rules/starships/size.ts';
import type { ShapeId } from '../../rules/starships/starship.ts';

/** Along the hull from stern (0) to nose (1), and out from the keel line as a share of the half-width. */
export type Point = readonly [along: number, out: number];

const SHOULDER: Point = [0.7, 1];

export const FLANK: readonly Point[] = [[0, 0.72], [0.05, 1], SHOULDER];

export const BOWS: Readonly<Record<ShapeId, readonly Point[]>> = {
  'deep-space': [SHOULDER, [0.75, 0.82], [0.93, 0.82], [1, 0.42]],
  'cutting-bow': [SHOULDER, [0.78, 0.92], [1, 0.04]],
  streamlined: [SHOULDER, [0.79, 0.93], [0.87, 0.76], [0.94, 0.5], [0.985, 0.22], [1, 0.04]],
};

export const mirrored = (points: readonly Point[]): Point[] => points.map(([along, out]) => [along, -out]);

/** One side of a shape, and back along the other. */
export const bothSides = (points: readonly Point[]): Point[] => [...points, ...mirrored(points).reverse()];

/** The drawn length of a hull, and half of its drawn width. */
export interface Extent {
  readonly long: number;
  readonly half: number;
}

export const tenths = (value: number): number => Math.round(value * 10) / 10;

export const trace = (points: readonly Point[], { long, half }: Extent): string =>
  `M${points.map(([along, out]) => `${tenths(along * long)} ${tenths(out * half)}`).join(' ')}`;

const onBoom = (...points: Point[]): Point[] => bothSides(points.map(([back, out]) => [-back * BOOM_SHARE, out]));

const BOOM = onBoom([0, 0.14], [0.1, 0.08], [0.48, 0.08]);
const SCOOP = onBoom([0.48, 0.64], [0.54, 0.6], [0.64, 0.32]);
const DRIVE = onBoom([0.64, 0.42], [0.82, 0.42], [0.86, 0.22]);
const NOZZLE = onBoom([0.86, 0.16], [1, 0.34]);

/** The ion drive and its boom, behind a stern at the origin. */
export const Drive = (extent: Extent): JSX.Element => (
  <path class="tint" d={[BOOM, SCOOP, DRIVE, NOZZLE].map((part) => `${trace(part, extent)}z`).join('')} />
);

/** A hull with its stern at the origin. */
export const Hull = ({ shape, ...extent }: Extent & { readonly shape: ShapeId }): JSX.Element => (
  <path class="tint" d={`${trace(bothSides([...FLANK, ...BOWS[shape].slice(1)]), extent)}z`} />
);
