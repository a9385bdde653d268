import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { drivenBy } from '../../rules/encounter/driving.ts';
import { topSpeed } from '../../rules/vehicles/vehicle.ts';
import { Choice } from '../../ui/Choice.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { VehicleGauge } from '../vehicles/VehicleGauge.tsx';
import { ContestForm } from './ContestForm.tsx';
import { CrashForm } from './CrashForm.tsx';
import type { DeedProps } from './deed-forms.tsx';
import { TestForm } from './TestForm.tsx';
import { useTaker } from './use-taker.tsx';

const FEATS = [
  { id: 'manoeuvre', name: 'Manoeuvre' },
  { id: 'chase', name: 'Chase' },
  { id: 'crash', name: 'Crash or ram' },
] as const;

export function DriveForm({ tracker, person }: DeedProps): JSX.Element | null {
  const [feat, setFeat] = useState<(typeof FEATS)[number]['id']>('manoeuvre');
  const { take, prompt } = useTaker(tracker);
  const craft = drivenBy(tracker.fight, person);
  if (!craft) return null;
  const { vehicle } = craft;
  return (
    <>
      <VehicleGauge vehicle={vehicle} />
      <NumberField
        label="Speed"
        unit="kph"
        min={0}
        max={topSpeed(vehicle)}
        step={10}
        value={vehicle.kph}
        onChange={(kph) => take({ do: 'speed', who: craft.id, kph })}
      />
      {prompt}
      <Choice label="At the controls" bare options={FEATS} value={feat} onChange={setFeat} />
      {feat === 'manoeuvre' && <TestForm tracker={tracker} each={person} />}
      {feat === 'chase' && <ContestForm tracker={tracker} each={person} />}
      {feat === 'crash' && <CrashForm tracker={tracker} craft={craft} />}
    </>
  );
}
