import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { figure, percent } from '../../../text/format.ts';
import { Chart } from '../../../ui/Chart.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { Fold } from '../../../ui/Fold.tsx';
import { Readout } from '../../../ui/Readout.tsx';
import { Table } from '../../../ui/Table.tsx';
import type { Finish, Forecast } from '../rules/forecast.ts';

const MEASURES = [
  { id: 'days', name: 'Days' },
  { id: 'checks', name: 'Checks' },
  { id: 'modifier', name: 'Prototype modifier' },
] as const;

/** Anything rarer would be shown as 0.0%. */
const VISIBLE = 0.0005;

export interface Way extends Forecast {
  readonly id: string;
  readonly name: string;
}

const likely = ({ outcomes }: Way): Way['outcomes'] => outcomes.filter(({ chance }) => chance >= VISIBLE);

function EveryOutcome({ name, outcomes }: Way): JSX.Element {
  let by = 0;
  const rows = outcomes.flatMap(({ value, chance }) => {
    by += chance;
    const cells = [value.checks, figure(value.days), figure(value.modifier), percent(chance), percent(by)];
    return chance >= VISIBLE ? [{ cells }] : [];
  });
  const figures = ['Days', 'Modifier', 'Chance', 'By then'].map((heading) => ({ figures: heading }));
  return <Table caption={name} columns={['Checks', ...figures]} rows={rows} />;
}

/** Forecasts of one build, charted on one scale. */
export function Comparison({ ways }: { readonly ways: readonly Way[] }): JSX.Element {
  const [measure, setMeasure] = useState<keyof Finish>('days');
  // A build that ends part-way through a day is charted on that day.
  const placeOf = (finish: Finish): number => Math.ceil(finish[measure] - 1e-9);
  const places = ways.flatMap(likely).map(({ value }) => placeOf(value));
  const [min, max] = [Math.min(...places), Math.max(...places)];
  const chancesOf = (way: Way): number[] => {
    const chances = Array<number>(max - min + 1).fill(0);
    for (const { value, chance } of likely(way))
      chances[placeOf(value) - min] = (chances[placeOf(value) - min] ?? 0) + chance;
    return chances;
  };

  return (
    <>
      <Choice label="What the charts show" options={MEASURES} value={measure} onChange={setMeasure} />
      {ways.map((way) => (
        <div class="stack">
          <p class="caption">{way.name}, on average</p>
          <div class="readouts">
            {MEASURES.map(({ id, name }) => (
              <Readout label={name} name={`${way.id}-${id}`}>
                {figure(way.mean[id])}
              </Readout>
            ))}
          </div>
          <Chart label={`${way.name}, ${measure}`} min={min} chances={chancesOf(way)} />
        </div>
      ))}
      <Fold title="The chance of each outcome">
        {ways.map((way) => (
          <EveryOutcome {...way} />
        ))}
      </Fold>
    </>
  );
}
