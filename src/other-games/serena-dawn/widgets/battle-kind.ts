import * as v from 'valibot';
import type { Kind } from '../../../saves/envelope.ts';
import { whole } from '../../../saves/whole.ts';
import { type Pair, type Ship, STANCES } from '../rules/battle.ts';
import { type Criticals, NAMED_CRITICALS } from '../rules/check.ts';
import { CRITICAL_BOUNDS } from './CriticalFields.tsx';

export const BOUNDS = {
  firepower: { min: 0, max: 10_000_000 },
  defence: { min: 1, max: 100_000 },
  size: { min: 1, max: 100_000_000 },
  skill: { min: 1, max: 40 },
  modifier: { min: -100, max: 20 },
} as const;

export interface Battle {
  readonly name: string;
  readonly ships: Pair<Ship>;
  readonly criticals: Criticals;
}

const RAIDER: Ship = {
  name: 'Raider',
  firepower: 400,
  defence: 6,
  manoeuvre: 0,
  size: 8000,
  civilian: false,
  tactics: 12,
  gunnery: 14,
  piloting: 13,
  dieModifier: 0,
  stance: 'aggressive',
  edge: 'attack',
  evaded: false,
  fumbled: false,
};

export const EXAMPLE_BATTLE: Battle = {
  name: 'Serena Dawn battle',
  ships: [
    RAIDER,
    {
      ...RAIDER,
      name: 'Mule',
      firepower: 150,
      defence: 4,
      size: 3000,
      civilian: true,
      gunnery: 12,
      stance: 'doctrine',
      edge: 'defence',
    },
  ],
  criticals: NAMED_CRITICALS,
};

const [skill, modifier] = [whole(BOUNDS.skill), whole(BOUNDS.modifier)];

const ship = v.object({
  name: v.string(),
  firepower: whole(BOUNDS.firepower),
  defence: whole(BOUNDS.defence),
  manoeuvre: modifier,
  size: whole(BOUNDS.size),
  civilian: v.boolean(),
  tactics: skill,
  gunnery: skill,
  piloting: skill,
  dieModifier: modifier,
  stance: v.picklist(STANCES.map(({ id }) => id)),
  edge: v.picklist(['attack', 'defence']),
  evaded: v.boolean(),
  fumbled: v.boolean(),
});

export const BATTLE: Kind<Battle> = {
  id: 'serena-dawn/space-combat',
  schema: v.object({
    name: v.string(),
    ships: v.strictTuple([ship, ship]),
    criticals: v.object({
      successTo: whole(CRITICAL_BOUNDS.successTo),
      failureFrom: whole(CRITICAL_BOUNDS.failureFrom),
    }),
  }) as v.GenericSchema<Battle, unknown>,
};
