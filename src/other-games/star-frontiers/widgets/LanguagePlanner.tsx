import type { JSX } from 'preact';
import { distributionOf } from '../../../dice/distribution.ts';
import { writeFormula } from '../../../dice/formula.ts';
import { totalOf } from '../../../dice/working.ts';
import { count, figure } from '../../../text/format.ts';
import { Chart } from '../../../ui/Chart.tsx';
import { Fold } from '../../../ui/Fold.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Problems } from '../../../ui/Problems.tsx';
import { Readout } from '../../../ui/Readout.tsx';
import { Select } from '../../../ui/Select.tsx';
import { Toggle } from '../../../ui/Toggle.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { Widget } from '../../../ui/Widget.tsx';
import { Working } from '../../../ui/Working.tsx';
import { Roller } from '../../../widgets/roller/Roller.tsx';
import {
  LANGUAGE_LEVELS,
  LANGUAGE_POINTS,
  type LanguagePlan,
  planLanguages,
  racialAllowance,
  racialLanguages,
  type Study,
} from '../rules/languages.ts';
import { RACES } from '../rules/races.ts';
import { LevelRow } from './LevelRow.tsx';

const START: Required<LanguagePlan> = {
  race: 'Human',
  mother: '',
  rolled: 11,
  racial: 0,
  levels: { Pangal: 3, Vrusk: 2 },
  pangalForeign: false,
};

const { count: dice, sides, modifier } = LANGUAGE_POINTS;
const POINTS = distributionOf({ groups: [{ sign: 1, count: dice, sides }], modifier });
const DICE = writeFormula({ ...LANGUAGE_POINTS, modifier: 0 });

const asOptions = <T extends string>(names: readonly T[]): { id: T; name: T }[] =>
  names.map((name) => ({ id: name, name }));

function summary({ level, limit, cost, comprehension, writtenOnly }: Study): string {
  if (limit === 0) return 'Undeciphered';
  const known = level > 0 ? `${comprehension}%, ${cost > 0 ? count(cost, 'point') : 'free'}` : `Up to level ${limit}`;
  return writtenOnly ? `${known}, written only` : known;
}

export function LanguagePlanner(): JSX.Element {
  const { values, bind, change } = useForm(START);
  const { mother, studies, points, terms, problems } = planLanguages(values);
  const own = racialLanguages(values.race).map(({ name }) => name);

  return (
    <Widget title="Language planner">
      <div class="fields">
        <Select label="Race" options={asOptions(RACES)} {...bind('race')} />
        <NumberField
          label={`Your ${DICE}`}
          min={POINTS.min - modifier}
          max={POINTS.max - modifier}
          {...bind('rolled')}
        />
        <Select label="Racial language" broad options={asOptions(own)} {...bind('mother')} value={mother} />
      </div>
      <Roller
        title="Language points"
        action="Roll for points"
        rule={(rolling) => rolling.sum(dice, sides, 'Language points')}
        describe={(rolled) => `${planLanguages({ ...values, rolled }).points} points to spend`}
        onRoll={({ result }) => change({ rolled: result })}
      />
      <div class="readouts">
        <Readout label="Points" name="points">
          {figure(points)}
        </Readout>
        <Readout label="Left to spend" name="left">
          {figure(totalOf(terms))}
        </Readout>
      </div>
      <div class="sf-levels">
        {studies.map((study) => (
          <LevelRow
            key={study.name}
            name={study.name}
            note={summary(study)}
            min={study.free}
            max={LANGUAGE_LEVELS.length}
            room={study.limit}
            value={study.level}
            onChange={(level) => change({ levels: { ...values.levels, [study.name]: level > study.free ? level : 0 } })}
          />
        ))}
      </div>
      <Working terms={terms} />
      <Problems problems={problems} />
      <Fold title="Racial abilities and Pangal" hint={values.racial > 0 || values.pangalForeign ? 'in use' : undefined}>
        <NumberField
          label={`Points for racial abilities, up to ${racialAllowance(values.rolled)}`}
          min={0}
          max={POINTS.max}
          {...bind('racial')}
        />
        <Toggle label="Pangal is limited like a foreign language" {...bind('pangalForeign')} />
      </Fold>
      <Fold title="Odds of the roll" hint={`${POINTS.min} to ${POINTS.max} points, ${POINTS.mean} on average`}>
        <Chart label="Language points" min={POINTS.min} chances={POINTS.chances} marked={points} />
      </Fold>
    </Widget>
  );
}
