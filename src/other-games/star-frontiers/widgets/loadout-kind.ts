import * as v from 'valibot';
import type { Kind } from '../../../saves/envelope.ts';
import { whole } from '../../../saves/whole.ts';
import { OPTIONS, ROUNDS } from '../rules/ammunition.ts';
import type { Purchase } from '../rules/loadout.ts';
import { WEAPONS } from '../rules/weapons.ts';

export interface Loadout {
  readonly name: string;
  readonly purchases: readonly Purchase[];
}

export const BOUNDS = {
  many: { min: 0, max: 100_000 },
  amount: { min: 0, max: 1_000_000, decimal: true },
  levelsAbove: { min: 0, max: 5 },
  discount: { min: 0, max: 90 },
} as const;

const oneOf = <T extends string>(items: readonly { readonly id: T }[]): v.GenericSchema<T> =>
  v.picklist(items.map(({ id }) => id));
const amount = v.optional(v.pipe(v.number(), v.minValue(BOUNDS.amount.min), v.maxValue(BOUNDS.amount.max)));
const flag = v.optional(v.boolean());

export const LOADOUT: Kind<Loadout> = {
  id: 'star-frontiers/armoury',
  schema: v.object({
    name: v.string(),
    purchases: v.array(
      v.object({
        weapon: oneOf(WEAPONS),
        round: v.optional(oneOf(ROUNDS)),
        option: v.optional(oneOf(OPTIONS)),
        poisoned: flag,
        rounds: v.optional(whole(BOUNDS.many)),
        toxin: amount,
        belt: flag,
        levelsAbove: v.optional(whole(BOUNDS.levelsAbove)),
        discount: v.optional(whole(BOUNDS.discount)),
        reloads: v.optional(whole(BOUNDS.many)),
        reloadMass: amount,
        reloadCost: amount,
        atomic: flag,
      }),
    ),
  }) as v.GenericSchema<Loadout, unknown>,
};
