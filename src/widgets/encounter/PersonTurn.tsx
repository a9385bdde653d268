import type { FunctionComponent, JSX } from 'preact';
import { isClose } from '../../rules/combat/weapons.ts';
import { armsOf, grip, mountedArms, reloadable } from '../../rules/encounter/arms.ts';
import { isPresent, type Person } from '../../rules/encounter/combatants.ts';
import { patientsIn } from '../../rules/encounter/deeds.ts';
import { drivenBy } from '../../rules/encounter/driving.ts';
import { UNTRAINED_MEDICINE } from '../../rules/encounter/extras.ts';
import { allOf, type Fight, isSpent, targetsFor, turnOf } from '../../rules/encounter/fight.ts';
import { canTryFirstAid } from '../../rules/wounds/first-aid.ts';
import { Choice } from '../../ui/Choice.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { AttackForm } from './AttackForm.tsx';
import { AimForm, type DeedProps, FirstAidForm, ReloadForm, RollForm } from './deed-forms.tsx';
import { Standby } from './Standby.tsx';
import { usePick } from './use-pick.ts';
import type { TrackerProps } from './use-tracker.ts';

const DriveForm = lazy(async () => (await import('./DriveForm.tsx')).DriveForm);

interface Deed {
  readonly id: string;
  readonly name: string;
  readonly Form: FunctionComponent<DeedProps>;
  readonly offered: boolean;
  /** It is what they most likely want. */
  readonly pressing?: boolean;
}

function deedsFor(fight: Fight, person: Person, anyTarget: boolean): Deed[] {
  const guns = fight.acted ? [] : reloadable(fight, person);
  const ranged = [...mountedArms(fight, person), ...armsOf(person)].some((arm) => !isClose(arm));
  const patients = patientsIn(fight);
  const empty = guns.some(
    (arm) => arm.id === (person.weapon ?? person.fighter.weapons[0]) && grip(fight, person, arm).shots === 0,
  );
  // Where anyone may try first aid, it presses only on those who are better at it than just anyone.
  const needed =
    (person.training.medicine ?? 0) > (fight.rules.untrainedRolls ? UNTRAINED_MEDICINE : 0) &&
    patients.some(({ side, fighter }) => side === person.side && canTryFirstAid(fighter));
  return [
    { id: 'attack', name: 'Attack', Form: AttackForm, offered: anyTarget },
    { id: 'aim', name: 'Aim', Form: AimForm, offered: anyTarget && !fight.acted && ranged },
    { id: 'reload', name: 'Reload', Form: ReloadForm, offered: guns.length > 0, pressing: empty },
    { id: 'first-aid', name: 'First aid', Form: FirstAidForm, offered: patients.length > 0, pressing: needed },
    { id: 'drive', name: 'Drive', Form: DriveForm, offered: Boolean(drivenBy(fight, person)) },
    { id: 'roll', name: 'Other', Form: RollForm, offered: true },
  ].filter(({ offered }) => offered);
}

/** What a person can do with their turn, and the form for the one chosen. */
export function PersonTurn({ tracker, person }: TrackerProps & { readonly person: Person }): JSX.Element {
  const { fight } = tracker;
  const scope = turnOf(fight);
  const targets = targetsFor(
    person,
    allOf(fight, 'person', 'vehicle').filter((each) => isPresent(each) && each.id !== person.aboard),
  );
  const deeds = deedsFor(fight, person, targets.length > 0);
  const [deed, picker] = usePick(deeds, deeds.find(({ pressing }) => pressing)?.id, scope);
  const Form = deed?.Form;
  const form = { tracker, person, targets };
  return (
    <>
      <Choice label="Action" bare {...picker} />
      {isSpent(fight) && (
        <p class="note">
          An extra action should have hindered the earlier ones too. To be strict, undo and declare it first.
        </p>
      )}
      <div>
        <Standby>{Form === AttackForm && <AttackForm {...form} />}</Standby>
        {Form && Form !== AttackForm && (
          <div class="stack" key={`${scope} ${fight.acted}`}>
            <Form {...form} />
          </div>
        )}
      </div>
    </>
  );
}
