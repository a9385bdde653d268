import * as v from 'valibot';
import type { Kind } from '../../../saves/envelope.ts';
import { whole } from '../../../saves/whole.ts';
import { GUN_OPTIONS, GUNS, type GunOption } from '../rules/guns.ts';
import type { Aim } from '../rules/shooting.ts';
import { BOUNDS } from './bounds.ts';

/** One gun and one target, with the marks that each has left on the other. */
export interface Shoot extends Aim {
  readonly name: string;
  readonly gun: string;
  readonly options: readonly GunOption['id'][];
  readonly burst: number;
  readonly fired: number;
  readonly points: number;
  readonly struck: number;
  readonly damagePoints: number;
  readonly inside: number;
}

export const EXAMPLE_SHOOT: Shoot = {
  name: 'Rogue Matter gun',
  gun: 'mg-8',
  options: [],
  gunner: true,
  harder: 0,
  burst: BOUNDS.rounds.max,
  fired: 0,
  points: 3,
  struck: 0,
  damagePoints: 50,
  inside: 0,
};

const tally = whole({ min: 0, max: Number.MAX_SAFE_INTEGER });

export const SHOOT: Kind<Shoot> = {
  id: 'rogue-matter/vehicles-and-guns',
  schema: v.object({
    name: v.string(),
    gun: v.picklist(GUNS.map(({ id }) => id)),
    options: v.array(v.picklist(GUN_OPTIONS.map(({ id }) => id))),
    gunner: v.boolean(),
    harder: whole(BOUNDS.modifier),
    burst: whole(BOUNDS.rounds),
    fired: tally,
    points: whole(BOUNDS.armour),
    struck: tally,
    damagePoints: whole(BOUNDS.damagePoints),
    inside: tally,
  }) as v.GenericSchema<Shoot, unknown>,
};
