import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Dice, facesOf } from '../../dice/dice.ts';
import type { Action } from '../../rules/encounter/actions.ts';
import type { Fight } from '../../rules/encounter/fight.ts';
import { MOST } from '../../rules/encounter/limits.ts';
import { tryAction } from '../../rules/encounter/reducer.ts';
import { figure } from '../../text/format.ts';
import { Alert } from '../../ui/Alert.tsx';
import { NOT_LOADED } from '../library/not-loaded.ts';
import { FacePrompt } from '../roller/FacePrompt.tsx';
import { useRoller } from '../roller/use-roller.ts';
import { loadParts, missingParts, reducer } from './parts.ts';
import type { Tracker } from './use-tracker.ts';

const FULL = `An encounter holds ${figure(MOST.steps)} steps at most. Write the wounds back and start a new one.`;
const TOO_MANY_DICE = `One step can roll ${figure(MOST.faces)} dice at most. Take fewer people at a time.`;
const LOGGED_LINES = 3;

export interface Taker {
  readonly take: (action: Action, then?: () => void) => void;
  /** The prompt for real dice, or the reason that the action was refused. */
  readonly prompt: JSX.Element;
}

/** Takes actions, rolling whatever dice they call for. A roll still waiting for faces lapses when `inputs` change. */
export function useTaker({ fight, moments, record }: Tracker, inputs?: string): Taker {
  const { roll, asking } = useRoller();
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => {
    asking?.cancel();
    setProblem(undefined);
  }, [fight, inputs]);

  const take: Taker['take'] = (action, then) => {
    const missing = missingParts([action]);
    if (missing.length > 0) {
      loadParts(missing).then(
        () => take(action, then),
        () => setProblem(NOT_LOADED),
      );
      return;
    }
    const act = reducer.peek();
    const { refusal, rolls } = moments.length >= MOST.steps ? { refusal: FULL } : tryAction(fight, action, act);
    const rule = (dice: Dice): Fight => act(fight, action, dice);
    const finish = (faces: readonly number[]): void => {
      if (faces.length > MOST.faces) {
        setProblem(TOO_MANY_DICE);
        return;
      }
      record(action, faces);
      then?.();
    };
    setProblem(refusal);
    if (refusal) return;
    if (!rolls) finish([]);
    else
      roll({
        title: 'Encounter',
        rule,
        describe: ({ told }) =>
          told
            .slice(0, LOGGED_LINES)
            .map(({ text }) => text)
            .join(' '),
        onRoll: ({ throws }) => finish(facesOf(throws)),
      });
  };
  return {
    take,
    prompt: (
      <>
        <Alert>{problem}</Alert>
        <FacePrompt asking={asking} />
      </>
    ),
  };
}
