import { HEAVY_WEAPONS } from '../vehicles/heavy-weapons.ts';
import { heavyClub, longBlade, thrown } from './improvised.ts';
import { isClose, WEAPONS, type Weapon } from './weapons.ts';

/** The length of a long blade and the weight of a heavy club. */
export interface Heft {
  readonly feet: number;
  readonly kilograms: number;
}

/** A sword and a barstool. */
export const USUAL_HEFT: Heft = { feet: 3, kilograms: 5 };

/** Everything that a person can be attacked with: in the hand, fired, thrown, and mounted. */
export function arsenal({ feet, kilograms }: Heft = USUAL_HEFT): Weapon[] {
  const close = [...WEAPONS.filter(isClose), longBlade(feet), heavyClub(kilograms)];
  return [
    ...close,
    ...WEAPONS.filter((each) => !isClose(each)),
    ...close.filter(({ skill }) => skill === 'melee').map(thrown),
    ...HEAVY_WEAPONS,
  ];
}
