import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Dice } from '../../../dice/dice.ts';
import { chanceOf, odds } from '../../../dice/odds.ts';
import { figure, percent } from '../../../text/format.ts';
import { NumberField } from '../../../ui/NumberField.tsx';
import { OddsBars } from '../../../ui/OddsBars.tsx';
import { Readout } from '../../../ui/Readout.tsx';
import { Toggle } from '../../../ui/Toggle.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { Widget } from '../../../ui/Widget.tsx';
import { Working } from '../../../ui/Working.tsx';
import { Roller } from '../../../widgets/roller/Roller.tsx';
import {
  FATES,
  isPermanent,
  MINUTES,
  rollSurvival,
  STAT,
  type Survival,
  staysUp,
  survivalTerms,
} from '../rules/crew.ts';

type Outcome = Survival & { readonly permanent: boolean };

function describe({ total, fate, daysInBed, permanent }: Outcome): string {
  const { id, name, recovery } = fate;
  const bed = recovery ? `: ${daysInBed} days in bed, then ${figure(recovery.penalty)}% for ${recovery.days} days` : '';
  const out = id === 'unconscious' ? ` for ${MINUTES.unconscious} minutes, or until first aid` : '';
  return `${figure(total)}. ${name}${bed}${out}.${permanent ? ' The injury is permanent.' : ''}`;
}

export function CrewRolls(): JSX.Element {
  const { values, bind } = useForm({ damage: 4, stamina: 10, firstAid: 0, nonLethal: false, lasting: false });
  const { damage, stamina, firstAid, nonLethal, lasting } = values;
  const { up, fates, permanent } = useMemo(
    () => ({
      up: chanceOf(
        odds((dice) => staysUp(damage, dice)),
        Boolean,
      ),
      fates: odds((dice) => rollSurvival(values, dice).fate),
      permanent: chanceOf(
        odds((dice) => isPermanent(stamina, dice)),
        Boolean,
      ),
    }),
    [damage, stamina, firstAid, nonLethal],
  );
  const rows = FATES.map((fate) => ({
    label: fate.name,
    name: fate.id,
    chance: chanceOf(fates, (each) => each === fate),
  }));
  const survive = (dice: Dice): Outcome => {
    const survival = rollSurvival(values, dice);
    return { ...survival, permanent: Boolean(lasting && survival.fate.injured && isPermanent(stamina, dice)) };
  };

  return (
    <Widget title="Crew rolls">
      <div class="readouts">
        <Readout label="Stays up" name="stays-up">
          {percent(up)}
        </Readout>
        <Readout label="Goes down and dies" name="killed">
          {percent((1 - up) * chanceOf(fates, ({ id }) => id === 'dead'))}
        </Readout>
      </div>
      <div class="fields">
        <NumberField label="Damage taken" min={1} max={1000} {...bind('damage')} />
        <NumberField label="Stamina" modifier {...STAT} {...bind('stamina')} />
        <NumberField label="First aid skill" min={0} max={200} step={5} {...bind('firstAid')} />
        <Toggle label="Blunt or non-lethal" {...bind('nonLethal')} />
      </div>
      <Roller
        title="Saving roll"
        action="Saving roll"
        inputs={damage}
        rule={(dice) => staysUp(damage, dice)}
        describe={(stays) => (stays ? 'Shrugs it off' : 'Incapacitated: a survival roll is due')}
      />
      <b>If incapacitated</b>
      <Working label="Add to the roll" terms={survivalTerms(values)} />
      <OddsBars rows={rows} />
      <Toggle label={`Injuries can be permanent (${percent(permanent)} of them)`} {...bind('lasting')} />
      <Roller title="Survival roll" action="Survival roll" inputs={values} rule={survive} describe={describe} />
    </Widget>
  );
}
