import type { JSX } from 'preact';
import { Choice } from '../../../ui/Choice.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { Widget } from '../../../ui/Widget.tsx';
import { BLAST_RANGES } from '../rules/blast.ts';
import { BlastRings } from './BlastRings.tsx';

export function BlastReach(): JSX.Element {
  const { values, bind } = useForm({ damage: 32, width: 1 });
  return (
    <Widget title="Blast rings">
      <BlastRings explosions={[values.damage]} width={values.width} />
      <div class="fields">
        <Choice label="Explosive range" broad options={BLAST_RANGES} {...bind('width')} />
        <NumberField label="Damage rolled" min={1} max={5000} {...bind('damage')} />
      </div>
    </Widget>
  );
}
