import { replay } from '../../dice/scripted.ts';
import { STANDARD_RULES } from '../../rules/house-rules.ts';
import { averageHand } from '../../rules/starships/crew.ts';
import { type Exchange, exchange } from '../../rules/starships/exchange.ts';
import type { FacingId } from '../../rules/starships/facings.ts';
import type { ShipWeaponId } from '../../rules/starships/ship-weapons.ts';
import { GUNBOAT, RAIDER } from '../../rules/starships/stock-ships.ts';
import { commission } from '../../rules/starships/vessel.ts';
import { castLevel } from '../character/cast.ts';

const KESTREL = commission(GUNBOAT, [
  averageHand('Helmsman'),
  averageHand('Oduya', castLevel('Oduya', 'starship-weapons')),
]);

export const MAGPIE = commission(RAIDER, [
  averageHand('Tomas', castLevel('Tomas', 'starship-helmsman')),
  averageHand('Gunner'),
]);

/** The Kestrel fires on the Magpie, and the dice show these faces. */
export function kestrelFires(
  weapon: ShipWeaponId,
  distance: number,
  facing: FacingId,
  faces: readonly number[],
): Exchange & { readonly distance: number } {
  const order = { mount: KESTREL.mounts.findIndex((mount) => mount.weapon === weapon), gunner: 1, distance };
  return {
    ...replay((dice) => exchange(KESTREL, MAGPIE, order, facing, STANDARD_RULES, dice), faces).result,
    distance,
  };
}
