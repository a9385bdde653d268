import * as v from 'valibot';
import { BOUNDS } from '../rules/character/bounds.ts';
import type { Character } from '../rules/character/character.ts';
import type { Health } from '../rules/wounds/health.ts';
import type { Kind } from './envelope.ts';
import { whole } from './whole.ts';

const lines = <T>(line: v.GenericSchema<T>): v.GenericSchema<T[]> => v.pipe(v.array(line), v.maxLength(BOUNDS.lines));

const text = v.string();
const stat = whole(BOUNDS.stat);
const tally = whole(BOUNDS.tally);
const credits = v.optional(whole(BOUNDS.credits));

export const HEALTH: v.GenericSchema<Health> = v.object({
  damage: tally,
  stun: tally,
  outFor: v.optional(tally),
  diesIn: v.optional(tally),
  retryIn: v.optional(tally),
  expired: v.optional(v.boolean()),
});

/** Skills and items are free text, so one that the book does not list is simply a custom one. */
export const KIND: Kind<Character> = {
  id: 'character',
  schema: v.object({
    name: text,
    player: text,
    career: text,
    gender: text,
    age: text,
    description: text,
    personality: text,
    notes: text,
    stats: v.object({ ag: stat, in: stat, pe: stat, st: stat }),
    skills: lines(
      v.object({
        skill: text,
        specialty: v.optional(text),
        stat: v.optional(v.picklist(['ag', 'in', 'pe', 'st'])),
        points: whole(BOUNDS.points),
        level: v.optional(whole(BOUNDS.level)),
      }),
    ),
    unlocked: v.boolean(),
    equipment: lines(
      v.object({ item: text, quantity: whole(BOUNDS.quantity), price: credits, licensed: v.optional(v.boolean()) }),
    ),
    budget: credits,
    health: HEALTH,
    shotsFired: v.record(v.string(), tally),
    houseRules: v.record(v.string(), v.boolean()),
  }) as v.GenericSchema<Character, unknown>,
};
