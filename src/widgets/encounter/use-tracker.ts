import { useMemo } from 'preact/hooks';
import type { Action } from '../../rules/encounter/actions.ts';
import { EMPTY_ENCOUNTER, type Encounter, rewound, withStep } from '../../rules/encounter/encounter.ts';
import { type Timeline, timelineOf } from '../../rules/encounter/timeline.ts';
import { KIND } from '../../saves/encounter-schema.ts';
import { type Draft, useDraft } from '../../state/draft.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { missingParts, type Part, reducer } from './parts.ts';

export interface Tracker extends Timeline {
  readonly draft: Draft<Encounter>;
  /** What must be fetched before it can be replayed. Until then, the fight is empty. */
  readonly missing: readonly Part[];
  /** Saves an action with the faces that it rolled. */
  readonly record: (action: Action, faces?: readonly number[]) => void;
  /** Saves several that roll nothing, and names an encounter that has no name. */
  readonly setUp: (name: string, actions: readonly Action[]) => void;
  readonly rewind: (steps: number) => void;
}

export interface TrackerProps {
  readonly tracker: Tracker;
}

/** The open encounter, replayed. Until its first step it follows the reader's house rules, and then it keeps them. */
export function useTracker(): Tracker {
  const draft = useDraft(KIND, EMPTY_ENCOUNTER);
  const { steps, undone } = draft.value;
  const current = useHouseRules();
  const houseRules = steps.length > 0 ? draft.value.houseRules : current;
  const act = reducer.value;
  const missing = useMemo(() => missingParts(steps), [act, steps]);
  const timeline = useMemo(
    (): Timeline => timelineOf({ ...draft.value, houseRules, ...(missing.length > 0 && { steps: [] }) }, act),
    [act, steps, undone, houseRules],
  );

  // Dice rolled for this fight mean nothing in one that another tab has moved on.
  const change = (to: (encounter: Encounter) => Encounter): void =>
    draft.change((latest) =>
      latest.steps === steps && latest.undone === undone && !timeline.fault ? to({ ...latest, houseRules }) : latest,
    );
  return {
    ...timeline,
    draft,
    missing,
    record: (action, faces) => change((encounter) => withStep(encounter, action, faces)),
    setUp: (name, actions) =>
      change((encounter) =>
        actions.reduce((after, action) => withStep(after, action), { ...encounter, name: encounter.name || name }),
      ),
    rewind: (by) => change((encounter) => rewound(encounter, by)),
  };
}
