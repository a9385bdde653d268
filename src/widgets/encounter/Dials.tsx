import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../rules/encounter/actions.ts';
import type { Dial } from '../../rules/encounter/dial.ts';
import type { Fight } from '../../rules/encounter/fight.ts';
import { dialsOf } from '../../rules/encounter/overrule.ts';
import { count } from '../../text/format.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import { Take } from './Take.tsx';
import { usePick } from './use-pick.ts';
import type { TrackerProps } from './use-tracker.ts';

/** Every number of one combatant's, or of the fight's. They change together, so that half a typed number kills nobody. */
export function Dials({ tracker, who }: TrackerProps & { readonly who?: Id }): JSX.Element {
  const [typed, setTyped] = useState<Readonly<Record<string, number>>>({});
  const dials = dialsOf(tracker.fight, who);
  const groups = [...new Set(dials.map(({ group }) => group))].map((name) => ({ id: name, name }));
  const [shown, picker] = usePick(groups);
  const turned = dials.filter(({ id, value }) => (typed[id] ?? value) !== value);
  const values = Object.fromEntries(turned.map(({ id }) => [id, typed[id] as number]));

  const field = ({ id, label, min, max, options, value }: Dial<Fight>): JSX.Element => {
    const bound = {
      key: id,
      label,
      value: typed[id] ?? value,
      onChange: (to: number) => setTyped({ ...typed, [id]: to }),
    };
    return options ? (
      <Select {...bound} options={options.map((name, at) => ({ id: at, name }))} />
    ) : (
      <NumberField {...bound} min={min} max={max} />
    );
  };
  return (
    <>
      {groups.length > 1 && <Select label="Overrule" {...picker} />}
      <div class="fields enc-dials">{dials.filter(({ group }) => group === shown?.id).map(field)}</div>
      <Take
        tracker={tracker}
        action={turned.length > 0 ? { do: 'overrule', who, values } : undefined}
        label="Apply"
        kind="primary"
        then={() => setTyped({})}
      >
        <span class="note">{turned.length > 0 && `${count(turned.length, 'change')} to apply`}</span>
      </Take>
    </>
  );
}
