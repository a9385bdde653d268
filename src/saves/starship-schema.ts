import * as v from 'valibot';
import { byFacing, FACING_IDS } from '../rules/starships/facings.ts';
import { SHIP_WEAPON_IDS } from '../rules/starships/ship-weapons.ts';
import { DRAFT_LIMITS, SERVICES, SHAPES, type Starship } from '../rules/starships/starship.ts';
import type { Kind } from './envelope.ts';
import { whole } from './whole.ts';

const upTo = (max: number): v.GenericSchema<number> => whole({ min: 0, max });

const battery = v.object({
  weapon: v.picklist(SHIP_WEAPON_IDS),
  facing: v.picklist(FACING_IDS),
  count: upTo(DRAFT_LIMITS.count),
});

/** It admits a design that breaks the rules, which the designer then explains. */
export const STARSHIP = v.object({
  name: v.string(),
  affiliation: v.string(),
  captain: v.string(),
  service: v.picklist(SERVICES.map(({ id }) => id)),
  length: upTo(DRAFT_LIMITS.length),
  shape: v.picklist(SHAPES.map(({ id }) => id)),
  armour: v.object(byFacing(() => upTo(DRAFT_LIMITS.armour))),
  weapons: v.pipe(v.array(battery), v.maxLength(DRAFT_LIMITS.batteries)),
  notes: v.string(),
}) as v.GenericSchema<Starship>;

export const KIND: Kind<Starship> = { id: 'starship', schema: STARSHIP };
