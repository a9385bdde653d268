import type { JSX } from 'preact';
import { extraRecruit, USUAL_EXTRA } from '../../rules/encounter/extras.ts';
import { allOf } from '../../rules/encounter/fight.ts';
import { HEAVY_WEAPONS, type HeavyWeaponId } from '../../rules/vehicles/heavy-weapons.ts';
import { VEHICLES, type VehicleId, vehicleModel } from '../../rules/vehicles/models.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Enlist } from './Enlist.tsx';
import { usePick } from './use-pick.ts';
import type { TrackerProps } from './use-tracker.ts';

const NEW_DRIVER = { id: -1, name: 'A new driver' };
const NOBODY = { id: 0, name: 'Nobody' };

export function AddVehicle({ tracker }: TrackerProps): JSX.Element {
  const { values, bind } = useForm({ model: 'wheeler' as VehicleId, kph: 50, fitted: '' as HeavyWeaponId | '' });
  const afoot = allOf(tracker.fight, 'person').filter(({ aboard }) => !aboard);
  const [picked, picker] = usePick([NEW_DRIVER, NOBODY, ...afoot]);
  const { speed, body, hitPoints, skill } = vehicleModel(values.model);
  const kph = Math.min(speed, values.kph);
  const driver =
    picked === NEW_DRIVER
      ? extraRecruit(skill === 'drive' ? 'Driver' : 'Pilot', USUAL_EXTRA, tracker.fight.rules)
      : picked?.id || undefined;
  return (
    <>
      <div class="pair">
        <Select label="Model" options={VEHICLES} {...bind('model')} />
        <NumberField label="Speed" unit="kph" min={0} max={speed} step={10} {...bind('kph')} value={kph} />
        <Select label="At the controls" {...picker} />
        <Select
          label="Extra weapon"
          options={[{ id: '' as const, name: 'None' }, ...HEAVY_WEAPONS]}
          {...bind('fitted')}
        />
      </div>
      <p class="note">
        Body Strength {body}, {hitPoints} hit points. To put passengers aboard, tap them in the list.
      </p>
      <Enlist
        tracker={tracker}
        recruit={{ kind: 'vehicle', model: values.model, kph, fitted: values.fitted || undefined, driver }}
      />
    </>
  );
}
