import { SIGNAL_MILES_A_MINUTE } from './signals.ts';
import { crossingHours } from './wormholes.ts';

const KM_A_MILE = 1.609344;

export const CRUISE = { miles: 1_000_000, minutes: 20 } as const;
export const CRUISE_KPH = CRUISE.miles * KM_A_MILE * (60 / CRUISE.minutes);
export const SIGNAL_KPH = SIGNAL_MILES_A_MINUTE * KM_A_MILE * 60;

/** A trip of up to three legs. One that stays in its system has no light years and no far side. */
export interface Route {
  /** Millions of kilometres to the wormhole, or to the destination. */
  readonly outward: number;
  readonly lightYears: number;
  /** Millions of kilometres from the far mouth to the destination. */
  readonly inward: number;
}

/** In hours. */
export interface Times {
  readonly outward: number;
  readonly wormhole: number;
  readonly inward: number;
  readonly total: number;
}

export const hoursToCover = (millionKm: number, kph: number): number => (millionKm * 1_000_000) / kph;

/** How long a ship or a signal takes. Ships reach full speed in minutes, so acceleration is left out. */
export function timesOf(route: Route, kph: number): Times {
  const outward = hoursToCover(route.outward, kph);
  const wormhole = crossingHours(route.lightYears);
  const inward = hoursToCover(route.inward, kph);
  return { outward, wormhole, inward, total: outward + wormhole + inward };
}
