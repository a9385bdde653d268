import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { writeFormula } from '../../dice/formula.ts';
import { chanceOf } from '../../dice/odds.ts';
import type { Action, Approach } from '../../rules/encounter/actions.ts';
import { type Craft, isPresent } from '../../rules/encounter/combatants.ts';
import { crashDice } from '../../rules/encounter/crash.ts';
import { allOf } from '../../rules/encounter/fight.ts';
import { controlLevel, driverOf } from '../../rules/encounter/harm.ts';
import { mishapOdds } from '../../rules/vehicles/mishap-odds.ts';
import { isDestroyed } from '../../rules/vehicles/vehicle.ts';
import { unhurtVictim } from '../../rules/wounds/damage.ts';
import { percent } from '../../text/format.ts';
import { Readout } from '../../ui/Readout.tsx';
import { Select } from '../../ui/Select.tsx';
import { Take } from './Take.tsx';
import { usePick } from './use-pick.ts';
import type { TrackerProps } from './use-tracker.ts';

const OBSTACLE = { id: 0, name: 'An obstacle' };

const APPROACHES = [
  { id: 'head-on', name: 'Head-on' },
  { id: 'side-on', name: 'Side-on' },
  { id: 'from-behind', name: 'From behind' },
] as const;

export function CrashForm({ tracker, craft }: TrackerProps & { readonly craft: Craft }): JSX.Element {
  const { fight } = tracker;
  const [into, picker] = usePick([
    OBSTACLE,
    ...allOf(fight, 'vehicle').filter((each) => each !== craft && isPresent(each)),
  ]);
  const [approach, setApproach] = useState<Approach>('head-on');
  const action: Action<'crash'> = { do: 'crash', who: craft.id, ...(into?.id && { into: into.id, approach }) };
  const damage = crashDice(fight, action);
  const driver = driverOf(fight, craft);
  const { mishaps, occupant } = useMemo(() => {
    const threat = { vehicle: craft.vehicle, damage, collision: true, driver: controlLevel(fight, craft) };
    return mishapOdds({ ...threat, occupant: driver?.fighter ?? unhurtVictim(1) }, fight.rules);
  }, [craft, driver, damage.count, fight.rules]);
  return (
    <>
      <div class="pair">
        <Select label="Crash into" {...picker} />
        {into !== OBSTACLE && <Select label="How" options={APPROACHES} value={approach} onChange={setApproach} />}
      </div>
      <Take tracker={tracker} action={action} label="Crash" kind="primary" warn>
        <Readout label="Damage" name="crash">
          {writeFormula(damage)}
        </Readout>
        <Readout label="Wrecked" name="wrecked">
          {percent(chanceOf(mishaps, ({ vehicle }) => isDestroyed(vehicle)))}
        </Readout>
        {driver && (
          <Readout label="Driver dies" name="driver-dies">
            {percent(chanceOf(occupant, ({ id }) => id === 'dead'))}
          </Readout>
        )}
      </Take>
    </>
  );
}
