import type { JSX } from 'preact';
import { count, figure } from '../../../text/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { OddsBars } from '../../../ui/OddsBars.tsx';
import { Readout } from '../../../ui/Readout.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { Widget } from '../../../ui/Widget.tsx';
import { Roller } from '../../../widgets/roller/Roller.tsx';
import { holdChance, holds } from '../rules/control.ts';
import { onTable, TIGHTEST_RADIUS } from '../rules/movement.ts';
import { canRecover, degreesOf, restsOn, type Skid, type SkidKind, skidFrom } from '../rules/skids.ts';
import { BOUNDS } from './bounds.ts';
import { ChanceField } from './ChanceField.tsx';
import { SkidStrip } from './SkidStrip.tsx';

const KINDS = [
  { id: 'spin', name: 'Spin' },
  { id: 'rollover', name: 'Rollover' },
  { id: 't-stop', name: 'T-stop' },
] as const;

const FRESH = { at: 0, tried: undefined as boolean | undefined, chance: undefined as number | undefined };

function describe(skid: Skid): string {
  const { kind, speed, sectors, quarters } = skid;
  const after = `after ${count(sectors, 'sector')}`;
  if (speed === 0) return kind === 'rollover' ? `At rest on its ${restsOn(skid)} ${after}.` : `Stopped ${after}.`;
  if (sectors === 0) return 'The tyres let go.';
  if (kind === 'rollover') return `${count(quarters, 'quarter flip')} so far.`;
  if (kind === 't-stop') return 'Sliding broadside.';
  return canRecover(skid) ? 'Facing forward: the driver may steer out.' : `Spun through ${figure(degreesOf(skid))}°.`;
}

export function SkidStepper(): JSX.Element {
  const { values, bind, change } = useForm({ kind: 'spin' as SkidKind, speed: 50, ...FRESH });
  const { kind, speed, at, tried, chance } = values;
  const steps = skidFrom(kind, speed);
  const now = steps[at] as Skid;
  const goTo = (step: number): void => change({ ...FRESH, at: step });

  return (
    <Widget title="Skid stepper">
      <SkidStrip steps={steps} at={at} />
      <div class="readouts">
        <Readout label="Sector" name="sector" unit={`of ${steps.length - 1}`}>
          {at}
        </Readout>
        <Readout label="Speed now" name="speed" unit="km/h">
          {figure(now.speed)}
        </Readout>
        <Readout label="Travelled" name="metres" unit={`m (${figure(onTable(now.metres))} cm)`}>
          {figure(now.metres)}
        </Readout>
      </div>
      <p>
        <output name="state">{tried ? `Back in control, straight ahead at ${now.speed} km/h.` : describe(now)}</output>
      </p>
      <div class="actions no-print">
        <Button kind="primary" disabled={now.speed === 0 || tried} onClick={() => goTo(at + 1)}>
          Next sector
        </Button>
        <Button disabled={at === 0} onClick={() => goTo(at - 1)}>
          Back
        </Button>
        <Button kind="quiet" disabled={now.speed === 0 || tried} onClick={() => goTo(steps.length - 1)}>
          To the end
        </Button>
      </div>
      {canRecover(now) && (
        <>
          <ChanceField
            key={at}
            label={`Control chance for this car at ${now.speed} km/h, radius ${TIGHTEST_RADIUS} m (%)`}
            {...bind('chance')}
          />
          {chance !== undefined && (
            <OddsBars rows={[{ label: 'Recovers', name: 'recovers', chance: holdChance(chance) }]} />
          )}
          <Roller
            title="Steering out of a spin"
            action="Steer out"
            disabled={chance === undefined || tried !== undefined}
            rule={(dice) => holds(chance ?? 0, dice)}
            describe={(held) => (held ? 'The driver catches it' : 'The spin goes on')}
            onRoll={({ result }) => change({ tried: result })}
          />
        </>
      )}
      <div class="fields">
        <Choice
          label="Kind of skid"
          broad
          options={KINDS}
          value={kind}
          onChange={(id) => change({ ...FRESH, kind: id })}
        />
        <NumberField
          label="Starting speed"
          unit="km/h"
          step={5}
          {...BOUNDS.speed}
          value={speed}
          onChange={(typed) => change({ ...FRESH, speed: typed })}
        />
      </div>
    </Widget>
  );
}
