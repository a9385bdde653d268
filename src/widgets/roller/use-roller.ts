import { useState } from 'preact/hooks';
import type { Played, Rule, Wanted } from '../../dice/dice.ts';
import { rollLive } from '../../dice/live.ts';
import { advance } from '../../dice/scripted.ts';
import { logRoll, realDice } from '../../state/roll-log.ts';

export interface RollRequest<T> {
  /** What is being rolled, for the log: "Hit location". */
  readonly title: string;
  readonly rule: Rule<T>;
  /** The result in a line of the game's words. */
  readonly describe: (result: T) => string;
  readonly onRoll?: (played: Played<T>) => void;
}

/** A roll that is waiting for the faces of real dice. */
export interface Asking {
  readonly wanted: Wanted;
  readonly given: readonly number[];
  readonly give: (faces: readonly number[]) => void;
  readonly cancel: () => void;
}

export interface RollerControl {
  readonly roll: <T>(request: RollRequest<T>) => void;
  /** Hand it to `FacePrompt`. */
  readonly asking: Asking | undefined;
}

/**
 * The one way that a widget rolls: with live dice or the reader's own, and always into the log. Most widgets want
 * `Roller`; use this where many controls roll, as on a character sheet.
 */
export function useRoller(): RollerControl {
  const [asking, setAsking] = useState<Asking>();
  const cancel = (): void => setAsking(undefined);

  function roll<T>({ title, rule, describe, onRoll }: RollRequest<T>): void {
    const finish = (played: Played<T>): void => {
      cancel();
      logRoll(title, describe(played.result), played.throws);
      onRoll?.(played);
    };
    const ask = (given: readonly number[]): void => {
      const step = advance(rule, given);
      if ('wanted' in step)
        setAsking({ wanted: step.wanted, given, give: (faces) => ask([...given, ...faces]), cancel });
      else finish(step);
    };
    if (realDice.peek()) ask([]);
    else finish(rollLive(rule));
  }

  return { roll, asking };
}
