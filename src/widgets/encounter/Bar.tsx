import type { JSX } from 'preact';
import { isSpent } from '../../rules/encounter/fight.ts';
import { Button } from '../../ui/Button.tsx';
import { UndoRedo } from '../../ui/UndoRedo.tsx';
import { useTaker } from './use-taker.tsx';
import type { TrackerProps } from './use-tracker.ts';

/** Always under the thumb: back, forward, and on to the next turn. */
export function Bar({ tracker }: TrackerProps): JSX.Element {
  const { fight, moments, draft, rewind } = tracker;
  const { take, prompt } = useTaker(tracker);
  const begun = fight.round > 0;
  return (
    <div class={draft.value.steps.length > 0 ? 'enc-bar afloat no-print' : 'enc-bar no-print'}>
      {prompt}
      <div class="actions">
        <UndoRedo
          undo={moments.length > 0 ? () => rewind(1) : undefined}
          redo={moments.length < draft.value.steps.length ? () => rewind(-1) : undefined}
        />
        <Button
          kind={!begun || isSpent(fight) || !fight.turn ? 'primary' : undefined}
          disabled={fight.combatants.length === 0}
          onClick={() => take({ do: begun ? 'next' : 'begin' })}
        >
          {begun ? `End ${fight.turn ? 'turn' : 'round'}` : 'Roll initiative'}
        </Button>
      </div>
    </div>
  );
}
