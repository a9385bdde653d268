import { sumOf } from '../../../dice/working.ts';

const WEAR_STEP = 10;

export interface Armour {
  /** As built. */
  readonly points: number;
  /** All the damage that has ever struck it. */
  readonly struck: number;
}

export interface Layers {
  readonly left: number;
  /** Damage taken by the layer that is now outermost, and what it will stand. Both are 0 when none is left. */
  readonly wear: number;
  readonly stands: number;
}

export interface Struck {
  readonly armour: Armour;
  /** What each bullet carried inside. */
  readonly through: readonly number[];
  readonly total: number;
}

/** The damage that removes the nth point to go, counting from 1. */
export const layerStands = (nth: number): number => WEAR_STEP * nth;

export const damageToStrip = (points: number): number => (layerStands(points) * (points + 1)) / 2;

export function layersOf({ points, struck }: Armour): Layers {
  let lost = 0;
  while (lost < points && struck >= damageToStrip(lost + 1)) lost++;
  return lost === points
    ? { left: 0, wear: 0, stands: 0 }
    : { left: points - lost, wear: struck - damageToStrip(lost), stands: layerStands(lost + 1) };
}

export function strike(armour: Armour, hits: number, damage: number): Struck {
  const after = (bullets: number): Armour => ({ ...armour, struck: armour.struck + bullets * damage });
  const through = Array.from({ length: hits }, (_, earlier) => Math.max(0, damage - layersOf(after(earlier)).left));
  return { armour: after(hits), through, total: sumOf(through) };
}
