import * as v from 'valibot';
import { SCATTER_DIRECTIONS } from '../rules/combat/scatter.ts';
import { ATTACK_SKILLS, WEAPONS } from '../rules/combat/weapons.ts';
import type { Encounter } from '../rules/encounter/encounter.ts';
import { LIMITS, MOST } from '../rules/encounter/limits.ts';
import { MEDICAL_AIDS, SCOPES } from '../rules/equipment/aids.ts';
import { ARMOUR } from '../rules/equipment/armour.ts';
import { FACING_IDS } from '../rules/starships/facings.ts';
import { SHIP_WEAPON_IDS } from '../rules/starships/ship-weapons.ts';
import { HEAVY_WEAPONS } from '../rules/vehicles/heavy-weapons.ts';
import { VEHICLES } from '../rules/vehicles/models.ts';
import { HEALTH } from './character-schema.ts';
import type { Kind } from './envelope.ts';
import { STARSHIP } from './starship-schema.ts';
import { whole } from './whole.ts';

const oneOf = (rows: readonly { readonly id: string }[]): v.GenericSchema => v.picklist(rows.map(({ id }) => id));
const upTo = (most: number, item: v.GenericSchema): v.GenericSchema => v.pipe(v.array(item), v.maxLength(most));
const measure = (max: number): v.GenericSchema => v.pipe(v.number(), v.minValue(0), v.maxValue(max));
const optional = (entries: v.ObjectEntries): v.ObjectEntries =>
  Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, v.optional(entry)]));
const each = (keys: readonly string[], entry: v.GenericSchema): v.ObjectEntries =>
  optional(Object.fromEntries(keys.map((key) => [key, entry])));

const text = v.string();
const flag = v.boolean();
const id = whole(LIMITS.id);
const stat = whole(LIMITS.stat);
const tally = whole(LIMITS.tally);
const level = whole(LIMITS.points);
const actions = whole(LIMITS.actions);
const modifier = whole(LIMITS.modifier);
const metres = measure(LIMITS.metres.max);
const kph = whole(LIMITS.kph);
const facing = v.picklist(FACING_IDS);
const part = v.picklist(ARMOUR.map(({ covers }) => covers));
const houseRules = v.record(text, flag);
const body = { name: text, st: stat, endurance: level, health: HEALTH };
const eases = whole({ min: 0, max: MEDICAL_AIDS.length });
const effort = optional({ modifier, actions });

const person = v.object({
  kind: v.literal('person'),
  fighter: v.object({
    ...body,
    ag: stat,
    skills: v.object(each(Object.keys(ATTACK_SKILLS), level)),
    weapons: upTo(WEAPONS.length, oneOf(WEAPONS)),
    armour: upTo(ARMOUR.length, part),
    scope: v.optional(oneOf(SCOPES)),
  }),
  training: v.object(each(['medicine', 'drive', 'pilot-helicopter', 'pilot-jet'], level)),
  ...optional({ eases, shots: v.record(text, level), source: text }),
});

const crewman = v.object({
  ...body,
  agility: stat,
  level,
  dizzy: upTo(MOST.crew, level),
  ...optional({ medicine: level, helmsman: level, source: text }),
});

const recruit = v.variant('kind', [
  person,
  v.object({
    kind: v.literal('vehicle'),
    model: oneOf(VEHICLES),
    kph,
    ...optional({ fitted: oneOf(HEAVY_WEAPONS), driver: v.union([id, person]) }),
  }),
  v.object({
    kind: v.literal('ship'),
    design: STARSHIP,
    crew: v.pipe(v.array(crewman), v.minLength(1), v.maxLength(MOST.crew)),
  }),
]);

const situation = v.object({
  ...each(['running', 'stun', 'dives', 'targetRunning', 'prone', 'sittingDuck', 'dark', 'smoke'], flag),
  ...each(['otherActions', 'debt', 'aim', 'cover'], tally),
  ...optional({
    attacks: actions,
    distance: metres,
    size: metres,
    calledShot: part,
    defence: v.object({ kind: v.picklist(['dodge', 'parry']), points: tally }),
    modifier,
  }),
});

const cause = v.variant('kind', [
  v.object({ kind: v.literal('burning'), engulfed: flag }),
  v.object({ kind: v.literal('collision'), kph }),
  v.object({ kind: v.literal('falling'), metres }),
  v.object({ kind: v.picklist(['suffocation', 'explosion']) }),
  v.object({ kind: v.literal('damage'), damage: level, stun: v.optional(flag) }),
]);

const bystander = v.object({ who: id, direction: oneOf(SCATTER_DIRECTIONS), metres, dives: flag });

const STEPS: Readonly<Record<Encounter['steps'][number]['do'], v.ObjectEntries>> = {
  next: {},
  attack: {
    target: id,
    weapon: text,
    ...optional({
      heft: v.object({ feet: metres, kilograms: metres }),
      situation,
      near: upTo(MOST.combatants, bystander),
      throwerDives: flag,
    }),
  },
  fire: { target: id, weapon: v.picklist(SHIP_WEAPON_IDS), gunner: level, ...effort },
  add: { recruit, side: v.picklist(['players', 'opponents']), count: v.optional(whole(LIMITS.count)) },
  remove: { who: id },
  board: { who: id, ...optional({ vehicle: id, drives: flag }) },
  begin: {},
  'give-turn': { who: id },
  aim: { target: id },
  reload: { weapon: text },
  'first-aid': { patient: id, ...effort },
  'crew-aid': { who: id, patient: level, level, ...optional({ medic: level, eases }), ...effort },
  relieve: { gunner: level, level },
  roll: { level: v.optional(level), ...effort },
  contest: { rival: id },
  speed: { who: id, kph },
  crash: { who: id, ...optional({ into: id, approach: v.picklist(['head-on', 'side-on', 'from-behind']) }) },
  harm: { victims: upTo(MOST.combatants, id), cause, wreck: v.optional(id) },
  position: { who: id, other: id, distance: measure(LIMITS.kilometres.max), facing, otherFacing: facing },
  overrule: { who: v.optional(id), values: v.record(text, tally) },
  'house-rules': { rules: houseRules },
};

const faces = v.optional(upTo(MOST.faces, whole({ min: 1, max: MOST.mounts })));

const step = v.variant(
  'do',
  Object.entries(STEPS).map(([verb, entries]) => v.object({ do: v.literal(verb), ...entries, faces })),
);

/** It checks each step alone. Whether they can follow one another is for `timelineOf` to say. */
export const KIND: Kind<Encounter> = {
  id: 'encounter',
  schema: v.object({
    name: text,
    houseRules,
    steps: upTo(MOST.steps, step),
    undone: whole({ min: 0, max: MOST.steps }),
  }) as v.GenericSchema<Encounter, unknown>,
};
