/** In kilometres. A scan gives a ship's identity, size, crew, readiness and damage. */
export const SENSOR_RANGE = { detect: 10_000_000, scan: 2_000_000 } as const;
