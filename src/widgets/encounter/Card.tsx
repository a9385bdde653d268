import type { JSX } from 'preact';
import { type Combatant, isPresent, type Person, takesTurns } from '../../rules/encounter/combatants.ts';
import { allOf } from '../../rules/encounter/fight.ts';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Select } from '../../ui/Select.tsx';
import { Dials } from './Dials.tsx';
import { parts } from './parts.ts';
import { useTaker } from './use-taker.tsx';
import type { TrackerProps } from './use-tracker.ts';

const CrashForm = lazy(async () => (await import('./CrashForm.tsx')).CrashForm);

function SeatField({ tracker, person }: TrackerProps & { readonly person: Person }): JSX.Element | null {
  const { take, prompt } = useTaker(tracker);
  const vehicles = allOf(tracker.fight, 'vehicle');
  const seats = [
    { id: 'foot', name: 'On foot', vehicle: undefined, drives: undefined },
    ...vehicles.flatMap(({ id, name }) => [
      { id: `${id} driving`, name: `Driving ${name}`, vehicle: id, drives: true },
      { id: `${id} riding`, name: `In ${name}`, vehicle: id, drives: undefined },
    ]),
  ];
  const driving = vehicles.some(({ driver }) => driver === person.id);
  const move = (to: string): void => {
    const seat = seats.find(({ id }) => id === to);
    take({ do: 'board', who: person.id, vehicle: seat?.vehicle, drives: seat?.drives });
  };
  if (vehicles.length === 0) return null;
  return (
    <>
      <Select
        label="Where"
        options={seats}
        value={person.aboard ? `${person.aboard} ${driving ? 'driving' : 'riding'}` : 'foot'}
        onChange={move}
      />
      {prompt}
    </>
  );
}

/** What the game master can do to one combatant, whoever's turn it is. */
export function Card({ tracker, each }: TrackerProps & { readonly each: Combatant }): JSX.Element {
  const { round, turn } = tracker.fight;
  const { take, prompt } = useTaker(tracker);
  const CrewAid = parts.value.space?.CrewAid;
  return (
    <div class="enc-card stack no-print" data-form>
      {each.kind === 'person' && <SeatField tracker={tracker} person={each} />}
      <Dials tracker={tracker} who={each.id} />
      {each.kind === 'vehicle' && round > 0 && isPresent(each) && (
        <Fold title="Crash" hint="into a wall, or another vehicle">
          <CrashForm tracker={tracker} craft={each} />
        </Fold>
      )}
      {each.kind === 'ship' && CrewAid && <CrewAid tracker={tracker} ship={each} />}
      <div class="actions">
        {round > 0 && turn !== each.id && takesTurns(each) && (
          <Button kind="quiet" onClick={() => take({ do: 'give-turn', who: each.id })}>
            Give the turn
          </Button>
        )}
        <Button kind="quiet" label={`Remove ${each.name}`} onClick={() => take({ do: 'remove', who: each.id })}>
          Remove
        </Button>
      </div>
      {prompt}
    </div>
  );
}
