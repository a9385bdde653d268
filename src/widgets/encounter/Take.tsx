import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { rollLive } from '../../dice/live.ts';
import type { Action } from '../../rules/encounter/actions.ts';
import { tryAction } from '../../rules/encounter/reducer.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/Button.tsx';
import { useRehearsal } from '../../ui/use-rehearsal.ts';
import { reducer } from './parts.ts';
import { Report } from './Report.tsx';
import { useTaker } from './use-taker.tsx';
import type { TrackerProps } from './use-tracker.ts';

interface Props extends TrackerProps {
  /** Without one, the button is disabled. */
  readonly action: Action | undefined;
  readonly label: string;
  readonly kind?: 'primary' | 'quiet';
  /** Says why the action would be refused before the button is pressed, and not after. */
  readonly warn?: boolean;
  readonly then?: () => void;
  /** Stands beside the button: the odds, say. */
  readonly children?: ComponentChildren;
}

const SAMPLES = 3;

/** The button that takes one action. */
export function Take({ tracker, action, label, kind, warn, then, children }: Props): JSX.Element {
  const { take, prompt } = useTaker(tracker, JSON.stringify(action));
  const refusal = warn && action && tryAction(tracker.fight, action, reducer.peek()).refusal;
  const box = useRef<HTMLDivElement>(null);
  // Several, since a miss runs little of the code that a hit does.
  useRehearsal(box, () => {
    const act = reducer.peek();
    if ((action?.do !== 'attack' && action?.do !== 'fire') || tryAction(tracker.fight, action, act).refusal)
      return null;
    return Array.from({ length: SAMPLES }, () => {
      const { result, throws } = rollLive((dice) => act(tracker.fight, action, dice));
      return <Report moment={{ fight: result, throws }} />;
    });
  });
  return (
    <div class="enc-take" ref={box}>
      <Alert>{refusal}</Alert>
      <div class="actions">
        {!refusal && children}
        <Button kind={kind} disabled={!action || Boolean(refusal)} onClick={() => action && take(action, then)}>
          {label}
        </Button>
      </div>
      {prompt}
    </div>
  );
}
