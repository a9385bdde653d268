import * as v from 'valibot';
import type { Kind } from '../../../saves/envelope.ts';
import { whole } from '../../../saves/whole.ts';
import { BUG_PENALTY, type Device, REPAIRS, TRIGGERS } from '../rules/bugs.ts';
import { EFFORTS, EXAMPLE_PROJECT, type LoggedCheck, type Project } from '../rules/build.ts';

/** What the fields accept, and so what a saved record may hold. */
export const BOUNDS = {
  cost: { min: 1, max: 5000 },
  ranks: { min: 1, max: 50 },
  skill: { min: -5, max: 100 },
  assistants: { min: 0, max: 1000 },
  hoursADay: { min: 4, max: 24 },
  actionDice: { min: 1, max: 3 },
  actionSides: { min: 2, max: 10 },
  adjustment: { min: -1000, max: 1000 },
  built: { min: 0, max: 100_000 },
  penalty: { min: 1, max: BUG_PENALTY.sides },
} as const;

export interface Build {
  readonly name: string;
  readonly project: Project;
  readonly checks: readonly LoggedCheck[];
}

export interface Tracked extends Device {
  readonly name: string;
  readonly repair: number;
  readonly craft: number;
  /** The game master has had this session's one whim. */
  readonly whimUsed: boolean;
}

export const EXAMPLE_BUILD: Build = { name: 'Courier drive', project: EXAMPLE_PROJECT, checks: [] };

export const EXAMPLE_DEVICE: Tracked = {
  name: 'Courier drive',
  built: 14,
  bugs: [],
  repair: 12,
  craft: 12,
  whimUsed: false,
};

const skill = whole(BOUNDS.skill);
const tally = whole({ min: -1_000_000, max: 1_000_000 });

export const BUILD: Kind<Build> = {
  id: 'blood-and-space/building',
  schema: v.object({
    name: v.string(),
    project: v.object({
      cost: whole(BOUNDS.cost),
      ranks: whole(BOUNDS.ranks),
      craft: skill,
      fullTime: v.boolean(),
      assistants: whole(BOUNDS.assistants),
      hoursADay: whole(BOUNDS.hoursADay),
      actionDice: whole(BOUNDS.actionDice),
      actionSides: whole(BOUNDS.actionSides),
      bestDie: v.boolean(),
      adjustment: whole(BOUNDS.adjustment),
    }),
    checks: v.array(
      v.object({
        effort: v.picklist(EFFORTS),
        face: tally,
        craft: skill,
        bonus: tally,
        days: v.pipe(v.number(), v.minValue(0), v.maxValue(1000)),
      }),
    ),
  }) as v.GenericSchema<Build, unknown>,
};

export const DEVICE: Kind<Tracked> = {
  id: 'blood-and-space/bugs',
  schema: v.object({
    name: v.string(),
    built: whole(BOUNDS.built),
    repair: skill,
    craft: skill,
    whimUsed: v.boolean(),
    bugs: v.array(
      v.object({
        aspect: v.string(),
        trigger: v.picklist(TRIGGERS.map(({ id }) => id)),
        penalty: whole(BOUNDS.penalty),
        inherited: v.boolean(),
        attempts: v.array(
          v.object({
            repair: v.picklist(REPAIRS.map(({ id }) => id)),
            total: tally,
            dc: tally,
            hours: v.optional(tally),
          }),
        ),
        redesign: v.array(tally),
      }),
    ),
  }) as v.GenericSchema<Tracked, unknown>,
};
