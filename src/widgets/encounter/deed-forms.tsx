import type { JSX } from 'preact';
import { runningRate, walkingRate } from '../../rules/combat/movement.ts';
import { AIM } from '../../rules/combat/situation.ts';
import { reloadRounds } from '../../rules/combat/weapons.ts';
import { reloadable } from '../../rules/encounter/arms.ts';
import type { Craft, Person } from '../../rules/encounter/combatants.ts';
import { medicOf, patientsIn } from '../../rules/encounter/deeds.ts';
import { actionsInTurn } from '../../rules/encounter/fight.ts';
import { LIMITS } from '../../rules/encounter/limits.ts';
import { canTryFirstAid, firstAidTerms } from '../../rules/wounds/first-aid.ts';
import { describeHealth } from '../../rules/wounds/health.ts';
import { count, signed } from '../../text/format.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Working } from '../../ui/Working.tsx';
import { Needs } from './Needs.tsx';
import { Take } from './Take.tsx';
import { TestForm } from './TestForm.tsx';
import { usePick } from './use-pick.ts';
import type { TrackerProps } from './use-tracker.ts';

export interface DeedProps extends TrackerProps {
  readonly person: Person;
  /** The likeliest first. */
  readonly targets: readonly (Person | Craft)[];
}

export function AimForm({ tracker, targets }: DeedProps): JSX.Element {
  const [target, picker] = usePick(targets);
  return (
    <>
      <Select label="Aim at" {...picker} />
      <p class="note">
        Each whole turn adds {signed(AIM.perRound)} to the first shot, up to {signed(AIM.most)}. Defending or being hit
        spoils it.
      </p>
      <Take tracker={tracker} action={target && { do: 'aim', target: target.id }} label="Take aim" kind="primary" />
    </>
  );
}

export function ReloadForm({ tracker, person }: DeedProps): JSX.Element {
  const [arm, picker] = usePick(reloadable(tracker.fight, person), person.weapon);
  return (
    <>
      <Select label="Weapon" {...picker} />
      <Take tracker={tracker} action={arm && { do: 'reload', weapon: arm.id }} label="Reload" kind="primary">
        {arm && <span class="note">It takes {count(reloadRounds(arm), 'whole turn')}.</span>}
      </Take>
    </>
  );
}

export function FirstAidForm({ tracker, person }: DeedProps): JSX.Element {
  const { fight } = tracker;
  const patients = patientsIn(fight);
  const [patient, picker] = usePick(
    patients,
    patients.find(({ side, fighter }) => side === person.side && canTryFirstAid(fighter))?.id,
  );
  const { values, bind } = useForm({ modifier: 0, actions: actionsInTurn(fight) });
  const terms = patient && firstAidTerms(medicOf(fight, person, values), patient.fighter);
  return (
    <>
      <Select label="Patient" {...picker} />
      {patient && <p class="note">{describeHealth(patient.fighter)}.</p>}
      <div class="pair">
        <NumberField label="Modifier" {...LIMITS.modifier} modifier {...bind('modifier')} />
        <NumberField label="Actions this turn" {...LIMITS.actions} {...bind('actions')} />
      </div>
      {terms && <Working terms={terms} />}
      <Take
        tracker={tracker}
        action={patient && { do: 'first-aid', patient: patient.id, ...values }}
        label="Treat"
        kind="primary"
        warn
      >
        {terms && <Needs terms={terms} />}
      </Take>
    </>
  );
}

export const RollForm = ({ tracker, person }: DeedProps): JSX.Element => (
  <>
    <p class="note">
      {person.name} can walk {walkingRate(person.fighter.ag)} m or run {runningRate(person.fighter.ag)} m with no roll:
      just end the turn.
    </p>
    <TestForm tracker={tracker} each={person} level={person.fighter.ag} />
  </>
);
