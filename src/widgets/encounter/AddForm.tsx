import type { FunctionComponent, JSX } from 'preact';
import { WEAPONS } from '../../rules/combat/weapons.ts';
import { extraRecruit, readGang, USUAL_EXTRA } from '../../rules/encounter/extras.ts';
import { LIMITS } from '../../rules/encounter/limits.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Enlist } from './Enlist.tsx';
import { usePick } from './use-pick.ts';
import type { TrackerProps } from './use-tracker.ts';

function AddExtras({ tracker }: TrackerProps): JSX.Element {
  const { values, bind } = useForm({ ...USUAL_EXTRA, gang: '3 pirates' });
  const gang = readGang(values.gang);
  return (
    <>
      <div class="pair">
        <TextField label="Who" problem={gang.ok ? undefined : gang.problem} {...bind('gang')} />
        <Select label="Armed with" options={WEAPONS} {...bind('weapon')} />
      </div>
      <Fold title="Their numbers" hint={`AG ${values.ag}, ST ${values.st}, skill ${values.level}`}>
        <div class="fields">
          <NumberField label="Agility" {...LIMITS.stat} {...bind('ag')} />
          <NumberField label="Strength" {...LIMITS.stat} {...bind('st')} />
          <NumberField label="Skill" {...LIMITS.level} {...bind('level')} />
        </div>
      </Fold>
      <Enlist
        tracker={tracker}
        recruit={gang.ok ? extraRecruit(gang.value.name, values, tracker.fight.rules) : undefined}
        count={gang.ok ? gang.value.count : 1}
      />
    </>
  );
}

const KINDS: readonly { id: string; name: string; Form: FunctionComponent<TrackerProps> }[] = [
  { id: 'extras', name: 'Quick', Form: AddExtras },
  { id: 'character', name: 'Character', Form: lazy(async () => (await import('./AddCharacter.tsx')).AddCharacter) },
  { id: 'vehicle', name: 'Vehicle', Form: lazy(async () => (await import('./AddVehicle.tsx')).AddVehicle) },
  { id: 'ship', name: 'Ship', Form: lazy(async () => (await import('./AddShip.tsx')).AddShip) },
];

export function AddForm({ tracker }: TrackerProps): JSX.Element {
  const [{ id, Form } = KINDS[0] as (typeof KINDS)[number], picker] = usePick(KINDS);
  return (
    <div class="enc-add stack no-print" data-form>
      <Choice label="Add to the encounter" {...picker} />
      <Form key={id} tracker={tracker} />
    </div>
  );
}
