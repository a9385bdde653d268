import { sumOf } from '../../../dice/working.ts';

export const BLAST_FALLOFF = 4;

/** The id is the width of each ring, in hexes. */
export const BLAST_RANGES = [
  { id: 1, name: 'Normal' },
  { id: 2, name: 'Double' },
  { id: 3, name: 'Triple' },
] as const;

export interface Ring {
  /** Hexes from the one that was hit. */
  readonly from: number;
  readonly to: number;
  readonly damage: number;
}

export const blastAt = (damage: number, width: number, hexes: number): number =>
  Math.floor(damage / BLAST_FALLOFF ** Math.max(0, Math.ceil(hexes / width) - 1));

/** Every ring that takes damage from these explosions in one hex, from the middle outward. */
export function blastRings(explosions: readonly number[], width: number): Ring[] {
  const rings: Ring[] = [];
  for (let to = width; ; to += width) {
    const damage = sumOf(explosions, (each) => blastAt(each, width, to));
    if (damage === 0) return rings;
    rings.push({ from: to === width ? 0 : to - width + 1, to, damage });
  }
}
