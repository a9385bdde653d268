import type { Throw } from '../../dice/dice.ts';
import { replay } from '../../dice/scripted.ts';
import { figure } from '../../text/format.ts';
import type { HouseRules } from '../house-rules.ts';
import type { Step } from './actions.ts';
import { type Encounter, stepsTaken } from './encounter.ts';
import { emptyFight, type Fight } from './fight.ts';
import type { Reducer } from './reducer.ts';

/** One step, replayed. */
export interface Moment {
  readonly step: Step;
  readonly before: Fight;
  readonly fight: Fight;
  readonly throws: readonly Throw[];
}

export interface Timeline {
  /** The steps that stand, from the first. */
  readonly moments: readonly Moment[];
  readonly fight: Fight;
  /** Why a step could not be replayed. The timeline stops before it. */
  readonly fault?: string;
}

const openings = new WeakMap<HouseRules, Fight>();

/** A step that follows the same fight as last time is not run again, so a tap costs one step however long the log. */
const replayed = new WeakMap<Step, Moment>();

function momentOf(before: Fight, step: Step, act: Reducer): Moment {
  const known = replayed.get(step);
  if (known?.before === before) return known;
  const { result, throws } = replay((dice) => act(before, step, dice), step.faces ?? []);
  const moment = { step, before, fight: result, throws };
  replayed.set(step, moment);
  return moment;
}

/** Replays an encounter, undone steps too, since they may be redone. It never throws. */
export function timelineOf(encounter: Encounter, act: Reducer): Timeline {
  const { houseRules, steps } = encounter;
  const opening = openings.get(houseRules) ?? emptyFight(houseRules);
  openings.set(houseRules, opening);
  const all: Moment[] = [];
  let fault: string | undefined;
  try {
    for (const step of steps) all.push(momentOf(all.at(-1)?.fight ?? opening, step, act));
  } catch (error) {
    const reason = (error as Error).message.replace(/\.$/, '');
    fault = `Step ${figure(all.length + 1)} of ${figure(steps.length)} cannot be replayed. ${reason}.`;
  }
  const moments = all.slice(0, stepsTaken(encounter));
  return { moments, fight: moments.at(-1)?.fight ?? opening, fault };
}
