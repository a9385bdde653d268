import type { Weapon } from './weapons.ts';

/** From the nearest out. A band ends at `times` the weapon's R, and its modifier runs from `near` to `far`. */
export const RANGE_BANDS = [
  { id: 'short', name: 'Short', times: 1, near: 3, far: 1 },
  { id: 'medium', name: 'Medium', times: 2, near: 0, far: 0 },
  { id: 'long', name: 'Long', times: 4, near: -1, far: -4 },
  { id: 'extreme', name: 'Extreme', times: 8, near: -5, far: -8 },
] as const;

export type RangeBand = (typeof RANGE_BANDS)[number];

/** A stretch of distance with one modifier. It includes `to` and not `from`. */
export interface RangeStep {
  readonly band: RangeBand;
  readonly from: number;
  readonly to: number;
  readonly modifier: number;
}

/** The R of a weapon in these hands, or nothing for a close-combat weapon. */
export const shortRangeOf = ({ range }: Weapon, strength: number): number | undefined =>
  range === 'strength' ? strength : range;

/** Where each band ends, for a weapon whose R is `short`. Any unit will do: metres, or a starship's kilometres. */
export const bandEnds = (short: number): number[] => RANGE_BANDS.map(({ times }) => times * short);

export const longestRange = (short: number): number => Math.max(...bandEnds(short));

/** Each band cut into equal steps, one for each modifier that it allows. */
export const rangeSteps = (short: number): RangeStep[] =>
  RANGE_BANDS.flatMap((band, at) => {
    const start = (RANGE_BANDS[at - 1]?.times ?? 0) * short;
    const steps = band.near - band.far + 1;
    const edge = (step: number): number => start + ((band.times * short - start) * step) / steps;
    return Array.from({ length: steps }, (_, step) => ({
      band,
      from: edge(step),
      to: edge(step + 1),
      modifier: band.near - step,
    }));
  });

/** The band and modifier at a distance, or nothing if it is out of reach. */
export const rangeAt = (short: number, distance: number): RangeStep | undefined =>
  rangeSteps(short).find(({ to }) => distance <= to);

/** A step as a scope makes it: as far through the next band in, or the best of Short if it was Short already. */
export function throughScope(short: number, distance: number): RangeStep | undefined {
  const band = rangeAt(short, distance)?.band;
  if (!band) return undefined;
  const at = RANGE_BANDS.indexOf(band);
  const [nearerStart = 0, start = 0, end = 0] = [0, 0, ...bandEnds(short)].slice(at);
  return rangeAt(short, nearerStart + ((start - nearerStart) * (distance - start)) / (end - start));
}
