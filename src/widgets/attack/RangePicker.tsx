import type { JSX } from 'preact';
import { RANGE_BANDS, type RangeStep, rangeAt, rangeSteps } from '../../rules/combat/range.ts';
import { figure, signed } from '../../text/format.ts';
import { steady } from '../../ui/steady.tsx';
import type { Bound } from '../../ui/use-form.ts';

const NOTCH = 24;
/** A band of one step is drawn this many notches wide, to leave room for its name. */
const WIDE = 3;

const notchesIn = ({ band }: RangeStep): number => (band.near === band.far ? WIDE : 1);

/** The far end of each notch, in whole metres if the weapon's reach allows. */
const notchEnds = (steps: readonly RangeStep[], grain: number): number[] =>
  steps.flatMap((step) =>
    Array.from({ length: notchesIn(step) }, (_, at) => {
      const end = step.from + ((step.to - step.from) * (at + 1)) / notchesIn(step);
      return Math.floor(end * grain) / grain;
    }),
  );

interface Props extends Bound<number> {
  readonly short: number;
  readonly unit?: 'm' | 'km';
}

/** A weapon's range bands with every modifier, over a slider that sets the distance. They are not to scale. */
export const RangePicker = steady(function RangePicker({ short, unit = 'm', value, onChange }: Props): JSX.Element {
  const steps = rangeSteps(short);
  const here = rangeAt(short, value);
  const ends = notchEnds(steps, short < WIDE ? 10 : 1);
  const within = ends.findIndex((end) => value <= end);
  const notch = within < 0 ? ends.length - 1 : within;
  const pick = (at: number): void => onChange(ends[at] ?? value);
  const leftOf = (at: number): number => steps.slice(0, at).reduce((x, step) => x + notchesIn(step) * NOTCH, 0);
  const lit = steps.findIndex(({ to }) => to === here?.to);
  const edges = RANGE_BANDS.map((band) => steps.findLastIndex((step) => step.band === band) + 1);

  return (
    <div class="range-picker">
      <svg class="drawing" viewBox="0 0 336 72" aria-hidden="true" text-anchor="middle">
        <path class="tint" d={`M.5 20h335v32H.5z${edges.map((at) => `M${leftOf(at) - 0.5} 4v48`).join('')}`} />
        {here && <path class="warm" d={`M${leftOf(lit)} 20H${leftOf(lit + 1)}v32H${leftOf(lit)}z`} />}
        {steps.map(({ modifier }, at) => (
          <text x={(leftOf(at) + leftOf(at + 1)) / 2} y="41" class={at === lit ? 'hot' : undefined}>
            {signed(modifier)}
          </text>
        ))}
        {edges.map((at, band) => (
          <>
            <text x={(leftOf(edges[band - 1] ?? 0) + leftOf(at)) / 2} y="13">
              {RANGE_BANDS[band]?.name}
            </text>
            <text class="faint" x={leftOf(at)} y="69" text-anchor="end">
              {figure(steps[at - 1]?.to ?? 0)} {unit}
            </text>
          </>
        ))}
        {here && <path class="hot" d={`M${(notch + 0.5) * NOTCH} 47l5 8h-10z`} />}
      </svg>
      <input
        type="range"
        autocomplete="off"
        max={ends.length - 1}
        value={notch}
        aria-label="Range"
        aria-valuetext={`${figure(value)} ${unit === 'km' ? 'kilo' : ''}metres, ${here?.band.name ?? 'out of'} range`}
        onInput={({ currentTarget }) => pick(currentTarget.valueAsNumber)}
        // On iOS a slider follows only a drag of its thumb, which cannot be seen here.
        onPointerUp={({ offsetX, currentTarget }) =>
          pick(Math.floor((offsetX / currentTarget.offsetWidth) * ends.length))
        }
      />
    </div>
  );
});
