import type { JSX } from 'preact';
import { chanceOf, odds } from '../../../dice/odds.ts';
import { totalOf } from '../../../dice/working.ts';
import { figure, percent, signed } from '../../../text/format.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Fold } from '../../../ui/Fold.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Problems } from '../../../ui/Problems.tsx';
import { Readout } from '../../../ui/Readout.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { Widget } from '../../../ui/Widget.tsx';
import { Working } from '../../../ui/Working.tsx';
import { Roller } from '../../../widgets/roller/Roller.tsx';
import { rollColumn, writeColumn, writeFace } from '../rules/resolution.ts';
import {
  PREREQUISITES,
  rollChance,
  type ShipSkill,
  STATIONS,
  type Task,
  tasksOf,
  unmetPrerequisites,
} from '../rules/ship-crew.ts';
import { alphaDawnLevel, type Levels, TOP_LEVEL } from '../rules/skills.ts';
import { ColumnOdds } from './ColumnOdds.tsx';
import { describeColumnRoll } from './describe-column-roll.ts';
import { LevelRow } from './LevelRow.tsx';
import './crew-card.css';

const START = {
  skill: 'Astrogation' as ShipSkill,
  levels: { ...PREREQUISITES.Astrogation, Mathematics: 5, Astrogation: 5 } as Levels,
  lightYears: 8,
  hours: 16,
  dcr: 30,
  task: '',
};

const WRITE: Readonly<Record<Task['kind'], (total: number) => string>> = {
  automatic: () => 'Automatic',
  column: (total) => `Column ${writeColumn(total)}`,
  chance: (total) => `${figure(total)}%`,
  modifier: (total) => `${signed(total)}%`,
};

function TaskRoller({ name, kind, terms }: Task): JSX.Element {
  const total = totalOf(terms);
  const shared = { title: name, inputs: [name, total], action: 'Roll the task' };
  if (kind === 'column') {
    return (
      <>
        <ColumnOdds total={total} />
        <Roller {...shared} rule={(dice) => rollColumn(total, dice)} describe={describeColumnRoll} />
      </>
    );
  }
  const rule = rollChance.bind(undefined, total);
  return (
    <>
      <Readout label="Chance" name="chance">
        {percent(chanceOf(odds(rule), ({ success }) => success))}
      </Readout>
      <Roller
        {...shared}
        rule={rule}
        describe={({ face, success }) =>
          `${success ? 'Success' : 'Failure'}: rolled ${writeFace(face)}, needing ${total} or less`
        }
      />
    </>
  );
}

/** One crew member. The levels stay as the station changes, so the card shows which other stations they could fill. */
export function CrewCard(): JSX.Element {
  const { values, bind, change } = useForm(START);
  const { skill, levels } = values;
  const level = levels[skill] ?? 1;
  const tasks = tasksOf(skill, level, values);
  const rollable = tasks.filter(({ kind }) => kind === 'column' || kind === 'chance');
  const rolled = rollable.find(({ id }) => id === values.task) ?? rollable[0];
  const needs = Object.entries<number>(PREREQUISITES[skill]);
  const unmet = unmetPrerequisites(skill, levels);
  const setLevel =
    (name: string): ((to: number) => void) =>
    (to) =>
      change({ levels: { ...levels, [name]: to } });

  return (
    <Widget title="Ship crew card">
      <Choice label="Station" bare options={STATIONS} {...bind('skill')} />
      <div class="fields">
        <NumberField
          key={skill}
          label="Zebulon’s level"
          min={1}
          max={TOP_LEVEL}
          value={level}
          onChange={setLevel(skill)}
        />
        <Readout label="Alpha Dawn level" name="alpha-dawn">
          {alphaDawnLevel(level)}
        </Readout>
        {skill === 'Astrogation' && (
          <>
            <NumberField label="Jump" unit="ly" decimal min={0.1} max={1000} {...bind('lightYears')} />
            <NumberField label="Hours of plotting" decimal min={0} max={10_000} {...bind('hours')} />
          </>
        )}
        {skill === 'Spaceship Engineering' && (
          <NumberField label="Ship’s DCR" min={0} max={1000} step={5} {...bind('dcr')} />
        )}
      </div>
      <div class="sf-tasks">
        {tasks.map(({ id, name, kind, terms }) => (
          <div>
            <Readout label={name} name={id}>
              {WRITE[kind](totalOf(terms))}
            </Readout>
            {terms.length > 0 && <Working terms={terms} />}
          </div>
        ))}
      </div>
      <Problems problems={unmet} />
      {needs.length > 0 && (
        <Fold title="Your other skills" hint={`${needs.length - unmet.length} of ${needs.length} prerequisites met`}>
          <div class="sf-levels">
            {needs.map(([name, needed]) => (
              <LevelRow
                key={name}
                name={name}
                note={`Needs ${needed}`}
                min={0}
                max={TOP_LEVEL}
                room={needed}
                value={levels[name] ?? 0}
                onChange={setLevel(name)}
              />
            ))}
          </div>
        </Fold>
      )}
      {rolled && <Choice label="Task to roll" options={rollable} {...bind('task')} value={rolled.id} />}
      {rolled && <TaskRoller {...rolled} />}
    </Widget>
  );
}
