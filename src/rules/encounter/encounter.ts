import { type HouseRules, STANDARD_RULES } from '../house-rules.ts';
import type { Action, Step } from './actions.ts';

/** An encounter as it is saved: choices and rolled faces. Everything else comes of replaying them. */
export interface Encounter {
  readonly name: string;
  /** The rules that it began under, whatever is switched on later. */
  readonly houseRules: HouseRules;
  readonly steps: readonly Step[];
  /** How many of the last steps are undone. They wait to be redone until another is taken. */
  readonly undone: number;
}

export const EMPTY_ENCOUNTER: Encounter = { name: '', houseRules: STANDARD_RULES, steps: [], undone: 0 };

export const encounterName = ({ name }: Pick<Encounter, 'name'>): string => name.trim() || 'Unnamed encounter';

export const stepsTaken = ({ steps, undone }: Encounter): number => Math.max(0, steps.length - undone);

/** Steps back, or forward again for a negative number. */
export const rewound = (encounter: Encounter, steps: number): Encounter => ({
  ...encounter,
  undone: Math.min(encounter.steps.length, Math.max(0, encounter.steps.length - stepsTaken(encounter) + steps)),
});

/** What a step sets outright, if it is one that a slider or a field sends again at every change. */
function settingOf(action: Action | undefined): string | undefined {
  if (action?.do === 'position') return `${action.who} to ${action.other}`;
  return action?.do === 'speed' ? `${action.who}` : undefined;
}

/** Records a step. A run of changes to one speed, or to how two ships lie, is one step and is undone whole. */
export function withStep(encounter: Encounter, action: Action, faces: readonly number[] = []): Encounter {
  const taken = encounter.steps.slice(0, stepsTaken(encounter));
  const kept = settingOf(action) && settingOf(action) === settingOf(taken.at(-1)) ? taken.slice(0, -1) : taken;
  return { ...encounter, steps: [...kept, faces.length > 0 ? { ...action, faces } : { ...action }], undone: 0 };
}
