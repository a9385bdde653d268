import type { JSX } from 'preact';
import { count, figure } from '../../../text/format.ts';
import { degreesOf, type Skid } from '../rules/skids.ts';
import { Car } from './Car.tsx';

const [LEFT, LENGTH, ROAD] = [36, 268, 58];

/** A skid along its road, with the car now and its ghost at each sector gone by. */
export function SkidStrip({ steps, at }: { readonly steps: readonly Skid[]; readonly at: number }): JSX.Element {
  const whole = steps.at(-1)?.metres ?? 0;
  const x = ({ metres }: Skid): number => LEFT + (LENGTH * metres) / (whole || 1);
  const behind = steps[0]?.kind === 'rollover';
  return (
    <svg class="drawing" viewBox="0 0 340 126" role="img" aria-label={`The car after ${count(at, 'sector')}`}>
      <path class="faint" d={`M0 ${ROAD + 36}H340${behind ? '' : `M0 ${ROAD - 36}H340`}`} />
      <path d={steps.map((step) => `M${x(step).toFixed(1)} ${ROAD + 36}v8`).join('')} />
      {steps.slice(0, at + 1).map((step) => (
        <Car
          x={x(step)}
          y={behind ? ROAD + 14 : ROAD}
          degrees={degreesOf(step) + (behind ? 0 : 90)}
          zoom={behind ? 26 : 14}
          behind={behind}
          class={step.sectors === at ? 'warm' : 'faint'}
        />
      ))}
      <text class="faint" x={LEFT} y="120" text-anchor="middle">
        0 m
      </text>
      <text class="faint" x={LEFT + LENGTH} y="120" text-anchor="middle">
        {figure(whole)} m
      </text>
    </svg>
  );
}
