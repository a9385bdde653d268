/** In kilometres. */
export const SENSOR_RANGE = { detect: 10_000_000, scan: 2_000_000 } as const;

/** A scan gives a ship's identity, size, crew, readiness and damage. */
export type Contact = 'unseen' | 'blip' | 'identified' | 'scanned';

export interface Sighting {
  readonly distance: number;
  /** The other ship is sending its identification signal. */
  readonly transmitting?: boolean;
  readonly sensorsOffline?: boolean;
}

export function contactAt({ distance, transmitting, sensorsOffline }: Sighting): Contact {
  if (sensorsOffline || distance > SENSOR_RANGE.detect) return 'unseen';
  if (distance <= SENSOR_RANGE.scan) return 'scanned';
  return transmitting ? 'identified' : 'blip';
}
