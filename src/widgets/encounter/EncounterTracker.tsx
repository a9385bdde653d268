import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { victor } from '../../rules/encounter/turns.ts';
import { veteransOf } from '../../rules/encounter/veterans.ts';
import { count } from '../../text/format.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Unhurried } from '../../ui/Unhurried.tsx';
import { Widget } from '../../ui/Widget.tsx';
import { NOT_LOADED } from '../library/not-loaded.ts';
import { RealDiceSwitch } from '../roller/RealDiceSwitch.tsx';
import { AddForm } from './AddForm.tsx';
import { Bar } from './Bar.tsx';
import { loadParts } from './parts.ts';
import { Roster } from './Roster.tsx';
import { RulesNotice } from './RulesNotice.tsx';
import { Scenes } from './Scenes.tsx';
import { TurnCard } from './TurnCard.tsx';
import { type TrackerProps, useTracker } from './use-tracker.ts';
import './encounter.css';

const Broken = lazy(async () => (await import('./Broken.tsx')).Broken);
const Card = lazy(async () => (await import('./Card.tsx')).Card);
const HarmForm = lazy(async () => (await import('./HarmForm.tsx')).HarmForm);
const Log = lazy(async () => (await import('./Log.tsx')).Log);
const Keeping = lazy(async () => (await import('./Keeping.tsx')).Keeping);
const WriteBack = lazy(async () => (await import('./WriteBack.tsx')).WriteBack);
const FightDials = lazy(async () => (await import('./Dials.tsx')).Dials);

/** Stands in while the rules of a saved fight are fetched. */
function Opening({ tracker: { missing } }: TrackerProps): JSX.Element {
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => void loadParts(missing).catch(() => setFailed(true)), [missing]);
  return (
    <div class="enc-opening">{failed ? <Alert>{NOT_LOADED}</Alert> : <p class="note">Opening your encounter…</p>}</div>
  );
}

function Table({ tracker }: TrackerProps): JSX.Element {
  const { fight, moments, draft, rewind } = tracker;
  const begun = fight.round > 0;
  const roster = <Roster fight={fight} card={(each) => <Card tracker={tracker} each={each} />} />;
  const peopled = fight.combatants.length > 0;
  const sourced = useMemo(() => veteransOf(fight).length > 0, [fight.added, fight.combatants.length]);
  const writeBack = sourced && (
    <Fold title="Write wounds back" hint="to your characters">
      <WriteBack fight={fight} />
    </Fold>
  );
  return (
    <>
      <RulesNotice tracker={tracker} />
      <div class="enc-panes">
        <Unhurried>
          {begun ? (
            <TurnCard tracker={tracker} aftermath={writeBack} />
          ) : peopled ? (
            roster
          ) : (
            <Scenes tracker={tracker} />
          )}
        </Unhurried>
        <Unhurried class="stack">
          {begun ? roster : <AddForm tracker={tracker} />}
          <div class="stack no-print">
            {begun && (
              <>
                <Fold title="Add" hint="people, vehicles, ships">
                  <AddForm tracker={tracker} />
                </Fold>
                <Fold title="Other harm" hint="falls, fire, vacuum">
                  <HarmForm tracker={tracker} />
                </Fold>
                <Fold
                  title="Clock"
                  hint={
                    fight.missiles.length > 0
                      ? `${count(fight.missiles.length, 'missile')} in flight`
                      : 'overrule the round'
                  }
                >
                  <FightDials tracker={tracker} />
                </Fold>
                {!victor(fight) && writeBack}
                <Fold title="Log" hint={count(moments.length, 'step')}>
                  <Log name={draft.value.name} timeline={tracker} rewind={rewind} />
                </Fold>
              </>
            )}
            <Fold title="Encounter" hint={draft.value.name.trim().slice(0, 40) || 'name, share, start anew'}>
              <Keeping tracker={tracker} />
            </Fold>
          </div>
        </Unhurried>
      </div>
      <Bar tracker={tracker} />
    </>
  );
}

export function EncounterTracker(): JSX.Element {
  const tracker = useTracker();
  const Body = tracker.missing.length > 0 ? Opening : tracker.fault ? Broken : Table;
  return (
    <Widget title="Encounter" class="enc" aside={<RealDiceSwitch />}>
      <Body tracker={tracker} />
    </Widget>
  );
}
