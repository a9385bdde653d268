import type { JSX } from 'preact';
import type { Crewman } from '../../rules/encounter/actions.ts';
import type { Ship } from '../../rules/encounter/combatants.ts';
import { LIMITS } from '../../rules/encounter/limits.ts';
import { helmsmanOf } from '../../rules/encounter/space.ts';
import { HELM, helmOf } from '../../rules/starships/vessel.ts';
import { canAct } from '../../rules/wounds/health.ts';
import { Fold } from '../../ui/Fold.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Take } from './Take.tsx';
import { usePick } from './use-pick.ts';
import type { TrackerProps } from './use-tracker.ts';

interface Props extends TrackerProps {
  readonly ship: Ship;
}

function ReliefForm({ tracker, ship }: Props): JSX.Element {
  const able = ship.vessel.crew.map((hand: Crewman, id) => ({ ...hand, id })).filter(canAct);
  const [gunner, gunners] = usePick(able, able.find(({ helmsman }) => helmsman)?.id);
  const { values, bind } = useForm(
    { level: gunner ? helmsmanOf(gunner, tracker.fight.rules) : 0 },
    `${ship.id} ${gunner?.id}`,
  );
  return (
    <>
      <div class="pair">
        <Select label="Who steers" {...gunners} />
        <NumberField label="Their Helmsman" {...LIMITS.level} {...bind('level')} />
      </div>
      <Take
        tracker={tracker}
        action={gunner && { do: 'relieve', gunner: gunner.id, ...values }}
        label="Take the helm"
        warn
      />
    </>
  );
}

/** Lets a gunner steer, for as long as the helmsman cannot. */
export function Relief({ tracker, ship }: Props): JSX.Element | null {
  const helm = helmOf(ship.vessel);
  if (helm?.at === HELM) return null;
  return (
    <Fold title="Relief helmsman" hint={helm?.name ?? 'nobody is steering'}>
      {helm ? (
        <Take
          tracker={tracker}
          action={{ do: 'relieve', gunner: helm.at, level: helm.level }}
          label="Go back to the guns"
          warn
        />
      ) : (
        <ReliefForm tracker={tracker} ship={ship} />
      )}
    </Fold>
  );
}
