import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { act } from '../../rules/encounter/act.ts';
import { type Encounter, encounterName } from '../../rules/encounter/encounter.ts';
import { describeEnd, writeClock } from '../../rules/encounter/status.ts';
import { timelineOf } from '../../rules/encounter/timeline.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Log } from './Log.tsx';
import { Roster } from './Roster.tsx';
import './encounter.css';

/** A shared encounter, read-only: how everyone stands, and how it came to that. */
export function View({ value }: { readonly value: Encounter }): JSX.Element {
  const timeline = useMemo(() => timelineOf(value, act), [value]);
  const { fight, fault } = timeline;
  return (
    <div class="enc-view stack">
      <h2>{encounterName(value)}</h2>
      <Alert>{fault && `${fault} The encounter is shown as far as it goes.`}</Alert>
      <p>
        {describeEnd(fight) ??
          (fight.round > 0 ? `Round ${fight.round}, at ${writeClock(fight.round)}.` : 'Not begun.')}
      </p>
      <Roster fight={fight} />
      <Log name={value.name} timeline={timeline} />
    </div>
  );
}
