import type { JSX } from 'preact';
import { weapon } from '../../rules/combat/weapons.ts';
import { recruitOf } from '../../rules/encounter/recruits.ts';
import { describeHealth } from '../../rules/wounds/health.ts';
import { capitalise, list } from '../../text/format.ts';
import { Select } from '../../ui/Select.tsx';
import { useCast } from '../attack/use-cast.ts';
import { Enlist } from './Enlist.tsx';
import { usePick } from './use-pick.ts';
import type { TrackerProps } from './use-tracker.ts';

export function AddCharacter({ tracker }: TrackerProps): JSX.Element {
  const [picked, picker] = usePick(useCast());
  const recruit = picked && recruitOf(picked.character, tracker.fight.rules, picked.source);
  const fighter = recruit?.fighter;
  return (
    <>
      <Select label="Who" {...picker} />
      {fighter && (
        <p class="note">
          Agility {fighter.ag}, Strength {fighter.st}. {describeHealth(fighter)}.{' '}
          {capitalise(list(fighter.weapons.map((id) => weapon(id).name.toLowerCase()))) || 'Unarmed'}.
        </p>
      )}
      <Enlist tracker={tracker} recruit={recruit} />
    </>
  );
}
