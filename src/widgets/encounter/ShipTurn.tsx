import type { JSX } from 'preact';
import type { Action } from '../../rules/encounter/actions.ts';
import { isPresent, type Ship } from '../../rules/encounter/combatants.ts';
import { allOf, get, targetsFor, turnOf } from '../../rules/encounter/fight.ts';
import { LIMITS } from '../../rules/encounter/limits.ts';
import { bearingOf } from '../../rules/encounter/space.ts';
import { shipWeapon } from '../../rules/starships/ship-weapons.ts';
import { bearing } from '../../rules/starships/vessel.ts';
import { count } from '../../text/format.ts';
import { Fold } from '../../ui/Fold.tsx';
import { href } from '../../ui/href.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import { FacingDiagram } from '../starships/FacingDiagram.tsx';
import { ContestForm } from './ContestForm.tsx';
import { CrewAid } from './CrewAid.tsx';
import { DuelDiagram } from './DuelDiagram.tsx';
import { FireForm } from './FireForm.tsx';
import { Relief } from './Relief.tsx';
import { TestForm } from './TestForm.tsx';
import { usePick } from './use-pick.ts';
import { useTaker } from './use-taker.tsx';
import type { TrackerProps } from './use-tracker.ts';

/** How a ship lies to her enemy, what she can fire, and how she can turn. */
export function ShipTurn({ tracker, ship }: TrackerProps & { readonly ship: Ship }): JSX.Element {
  const { fight } = tracker;
  const scope = turnOf(fight);
  const targets = targetsFor(ship, allOf(fight, 'ship').filter(isPresent));
  const [target, picker] = usePick(targets, undefined, scope);
  const { take, prompt } = useTaker(tracker);
  const duties = (
    <>
      <Relief tracker={tracker} ship={ship} />
      <CrewAid tracker={tracker} ship={ship} />
      <Fold title="Helm" hint="any other manoeuvre">
        <TestForm key={scope} tracker={tracker} each={ship} />
      </Fold>
      {fight.combatants.some(({ kind }) => kind !== 'ship') && (
        <p class="note">
          Fire between a ship and anything smaller is{' '}
          <a href={href('/rules/starship-weapons/#ruling-ship-lasers')}>yours to judge</a>. Enter the damage under Other
          harm.
        </p>
      )}
    </>
  );
  if (!target) {
    return (
      <>
        <p class="note">There is no other ship to fire on.</p>
        {duties}
      </>
    );
  }

  const { facing, distance } = bearingOf(ship, target);
  const otherFacing = bearingOf(target, ship).facing;
  const move = (changes: Partial<Action<'position'>>): void =>
    take({ do: 'position', who: ship.id, other: target.id, distance, facing, otherFacing, ...changes });
  return (
    <>
      {targets.length > 1 && <Select label="Target" {...picker} />}
      <DuelDiagram ship={ship} target={target} missiles={fight.missiles} />
      {fight.missiles.length > 0 && (
        <span class="enc-tags">
          {fight.missiles.map(({ target: to, shot }) => (
            <span class={to === ship.id ? 'ill' : undefined}>
              {shipWeapon(shot.weapon).name} reaches {get(fight, to).name} in {count(shot.roundsLeft, 'round')}{' '}
            </span>
          ))}
        </span>
      )}
      <Fold title="Range and facings" hint={`${facing} to ${otherFacing}`}>
        <NumberField
          label="Distance"
          unit="km"
          {...LIMITS.kilometres}
          step={500}
          value={distance}
          onChange={(moved) => move({ distance: moved })}
        />
        <FacingDiagram
          label={`${ship.name} shows`}
          note={(id) => count(bearing(ship.vessel, id).length, 'weapon')}
          value={facing}
          onChange={(turned) => move({ facing: turned })}
        />
        <FacingDiagram
          label={`${target.name} shows`}
          note={(id) => `armour ${target.vessel.armour[id]}`}
          value={otherFacing}
          onChange={(turned) => move({ otherFacing: turned })}
        />
        <p class="note">If the facings are in dispute, let the helmsmen roll for them.</p>
        <ContestForm key={scope} tracker={tracker} each={ship} />
      </Fold>
      {prompt}
      <FireForm tracker={tracker} ship={ship} target={target} onDistance={(moved) => move({ distance: moved })} />
      {duties}
    </>
  );
}
