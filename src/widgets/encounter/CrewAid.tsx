import type { JSX } from 'preact';
import type { Action, Crewman } from '../../rules/encounter/actions.ts';
import type { Ship } from '../../rules/encounter/combatants.ts';
import { crewMedicOf, medicineOf } from '../../rules/encounter/crew-aid.ts';
import { LIMITS } from '../../rules/encounter/limits.ts';
import { freeHands } from '../../rules/encounter/space.ts';
import { MEDICAL_AIDS } from '../../rules/equipment/aids.ts';
import { AVERAGE_LEVEL } from '../../rules/starships/crew.ts';
import { canTryFirstAid, firstAidTerms, needsFirstAid } from '../../rules/wounds/first-aid.ts';
import { describeHealth } from '../../rules/wounds/health.ts';
import { list } from '../../text/format.ts';
import { Fold } from '../../ui/Fold.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Working } from '../../ui/Working.tsx';
import { Needs } from './Needs.tsx';
import { Take } from './Take.tsx';
import { usePick } from './use-pick.ts';
import type { TrackerProps } from './use-tracker.ts';

interface Props extends TrackerProps {
  readonly ship: Ship;
}

const SHIPMATE = { id: -1, name: 'A shipmate', medicine: AVERAGE_LEVEL };
const GEAR = [{ id: 0, name: 'None' }, ...MEDICAL_AIDS.map(({ eases, name }) => ({ id: eases, name }))];

function CrewAidForm({ tracker, ship }: Props): JSX.Element | null {
  const crew = ship.vessel.crew.map((hand: Crewman, id) => ({ ...hand, id }));
  const fallen = crew.filter(needsFirstAid);
  const free = crew.filter(({ id }) => freeHands(ship).includes(id));
  const [patient, patients] = usePick(fallen, fallen.find(canTryFirstAid)?.id);
  const [medic = SHIPMATE, medics] = usePick([SHIPMATE, ...free], free.find(({ medicine }) => medicine)?.id);
  const { values, bind } = useForm(
    { level: medicineOf(medic, tracker.fight.rules), eases: 0, modifier: 0, actions: 1 },
    medic.id,
  );
  if (!patient) return null;

  const action: Action<'crew-aid'> = {
    do: 'crew-aid',
    who: ship.id,
    patient: patient.id,
    ...(medic !== SHIPMATE && { medic: medic.id }),
    ...values,
  };
  const terms = firstAidTerms(crewMedicOf(ship, action), patient);
  return (
    <>
      <div class="pair">
        <Select label="Patient" {...patients} />
        <Select label="Medic" {...medics} />
        <NumberField label="Medicine" {...LIMITS.level} {...bind('level')} />
        <Select label="Medical gear" options={GEAR} {...bind('eases')} />
        <NumberField label="Modifier" {...LIMITS.modifier} modifier {...bind('modifier')} />
        {!ship.volleys[medic.id] && <NumberField label="Actions this round" {...LIMITS.actions} {...bind('actions')} />}
      </div>
      <p class="note">{describeHealth(patient)}.</p>
      <Working terms={terms} />
      <Take tracker={tracker} action={action} label="Treat" kind="primary" warn>
        <Needs terms={terms} />
      </Take>
    </>
  );
}

/** First aid aboard, for as long as one of the crew needs it. */
export function CrewAid({ tracker, ship }: Props): JSX.Element | null {
  const fallen = ship.vessel.crew.filter(needsFirstAid).map(({ name }) => name);
  return fallen.length > 0 ? (
    <Fold title="First aid" hint={`for ${list(fallen)}`}>
      <CrewAidForm tracker={tracker} ship={ship} />
    </Fold>
  ) : null;
}
