import type { ComponentChildren, JSX } from 'preact';
import { advance } from '../../dice/scripted.ts';
import { type Fight, find, isFree, isSpent } from '../../rules/encounter/fight.ts';
import { Button } from '../../ui/Button.tsx';
import { useForm } from '../../ui/use-form.ts';
import { parts, reducer } from './parts.ts';
import { Standby } from './Standby.tsx';
import type { Tracker, TrackerProps } from './use-tracker.ts';

type Kind = 'person' | 'ship';

function formFor(kind: Kind, tracker: Tracker): ComponentChildren {
  const { ground, space } = parts.peek();
  const each = find(tracker.fight, tracker.fight.turn);
  if (each?.kind !== kind || !isFree(each)) return undefined;
  return each.kind === 'person'
    ? ground && <ground.PersonTurn tracker={tracker} person={each} />
    : space && <space.ShipTurn tracker={tracker} ship={each} />;
}

/** The fight once this turn has ended, unless that takes dice. */
function afterTurn(fight: Fight): Fight | undefined {
  const played = advance((dice) => reducer.peek()(fight, { do: 'next' }, dice), []);
  return 'result' in played ? played.result : undefined;
}

/** The form of whoever has the turn. A person's folds away once they have acted. */
export function TurnForms({ tracker }: TrackerProps): JSX.Element {
  const { fight, moments } = tracker;
  const reopened = useForm({ value: false }, moments.at(-1)).bind('value');
  const person = formFor('person', tracker);
  const folded = isSpent(fight) && !reopened.value;
  const next = (kind: Kind): ComponentChildren => {
    const coming = afterTurn(fight);
    return coming && formFor(kind, { ...tracker, fight: coming });
  };
  return (
    <div class="enc-forms no-print">
      {person && folded && (
        <div class="actions">
          <Button kind="quiet" onClick={() => reopened.onChange(true)}>
            Act again
          </Button>
        </div>
      )}
      <Standby expected={() => next('person')}>{!folded && person}</Standby>
      <Standby expected={() => next('ship')}>{formFor('ship', tracker)}</Standby>
    </div>
  );
}
