import type { JSX } from 'preact';
import { totalOf } from '../../../dice/working.ts';
import { writeHours } from '../../../text/duration.ts';
import { count, figure, percent, signed } from '../../../text/format.ts';
import type { Problem } from '../../../text/problem.ts';
import { Fold } from '../../../ui/Fold.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Problems } from '../../../ui/Problems.tsx';
import { Readout } from '../../../ui/Readout.tsx';
import { Toggle } from '../../../ui/Toggle.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { Widget } from '../../../ui/Widget.tsx';
import { Working } from '../../../ui/Working.tsx';
import { DISTANCES, G_RATINGS, isTabled, STRESS_RATING } from '../rules/travel.ts';
import { EXAMPLE_JOB, fuelBill, type Plan, planJob } from '../rules/tugs.ts';
import { TowDrawing } from './TowDrawing.tsx';

const MOST_TONS = 100_000_000;
const MOST_PARSECS = 100_000;

const writeTime = (hours: number | undefined): string => (hours ? writeHours(hours) : '–');

const span = (marks: readonly number[]): string => `${marks[0]} to ${marks.at(-1)}`;

function problemsOf({ speed, inSystemHours, rangeAfter }: Plan): Problem[] {
  if (speed === 0)
    return [{ text: 'The tug cannot move this load.', rule: '/other-games/serena-dawn/tugs/#pull-rating' }];
  const problems: Problem[] = [];
  if (inSystemHours === undefined) {
    const text = `The travel table covers only ${span(DISTANCES)} AU, at ${span(G_RATINGS)} G.`;
    problems.push({ text, rule: '/other-games/serena-dawn/travel/#within-a-system' });
  }
  if (rangeAfter < 0) {
    const text = `The fuel runs out ${count(-rangeAfter, 'parsec')} short. Plan a stop.`;
    problems.push({ text, rule: '/other-games/serena-dawn/tugs/#fuel' });
  }
  return problems;
}

export function TugPlanner(): JSX.Element {
  const { values: job, bind } = useForm(EXAMPLE_JOB);
  const plan = planJob(job);
  const between = Boolean(plan.inSystemHours) && !isTabled(job.au, plan.speed);
  return (
    <Widget title="Tug job planner">
      <TowDrawing job={job} cables={plan.cables} />
      <div class="readouts">
        <Readout label="Towing speed" name="speed" unit="G">
          {figure(plan.speed)}
        </Readout>
        <Readout label="Cables" name="cables">
          {figure(plan.cables)}
        </Readout>
        <Readout label="Manoeuvre" name="manoeuvre">
          {signed(totalOf(plan.manoeuvre))}
        </Readout>
        <Readout label="Fuel bill" name="fuel">
          ${figure(plan.fuelBill)}
        </Readout>
        <Readout label="Hypertransit" name="jump">
          {writeTime(plan.jumpHours)}
        </Readout>
        <Readout label={between ? 'In system, between entries' : 'In system'} name="in-system">
          {writeTime(plan.inSystemHours)}
        </Readout>
      </div>
      <div class="fields">
        <NumberField label="Load" unit="tons" broad min={0} max={MOST_TONS} step={5000} {...bind('load')} />
        <NumberField label="Parsecs" decimal min={0} max={MOST_PARSECS} {...bind('parsecs')} />
        <NumberField label="In system" unit="AU" decimal min={0} max={1000} {...bind('au')} />
      </div>
      <Problems problems={problemsOf(plan)} />
      <Working label="Manoeuvre" terms={plan.manoeuvre} />
      <p>
        The jump burns <output name="tank">{percent(plan.tankShare)}</output> of a full tank, and leaves a range of{' '}
        <output name="range">{count(Math.max(0, plan.rangeAfter), 'parsec')}</output>. A minor stop would then sell{' '}
        {count(plan.minorStop, 'parsec')} of fuel, for ${figure(fuelBill(plan.minorStop))}.
        {plan.speed > STRESS_RATING && ` This speed is above the hull’s stress rating of ${STRESS_RATING} G.`}
      </p>
      <Fold title="The tug" hint={`pulls ${figure(job.pull)} tons at ${figure(job.speed)} G`}>
        <div class="fields">
          <NumberField label="Pull rating" unit="tons" broad min={1} max={MOST_TONS} step={5000} {...bind('pull')} />
          <NumberField label="G rating" decimal min={0.1} max={20} step={0.1} {...bind('speed')} />
          <NumberField label="Unladen manoeuvre" modifier min={-20} max={20} {...bind('manoeuvre')} />
          <NumberField
            label="Full range"
            unit="parsecs"
            broad
            min={1}
            max={MOST_PARSECS}
            step={50}
            {...bind('fullRange')}
          />
          <NumberField
            label="Range left"
            unit="parsecs"
            broad
            decimal
            min={0}
            max={MOST_PARSECS}
            step={50}
            {...bind('rangeLeft')}
          />
        </div>
        <Toggle label="Use the harsher reading of an overload" {...bind('harsh')} />
      </Fold>
    </Widget>
  );
}
