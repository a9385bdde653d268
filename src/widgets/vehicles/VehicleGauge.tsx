import type { JSX } from 'preact';
import { stateOf, stateSpans, type Vehicle, vehicleHitPoints } from '../../rules/vehicles/vehicle.ts';
import { figure, signed } from '../../text/format.ts';

const [LEFT, WIDTH] = [1, 338];

/** A cell for each hit point, emptied from the right, over what each stretch does to handling and top speed. */
export function VehicleGauge({ vehicle }: { readonly vehicle: Vehicle }): JSX.Element {
  const left = vehicleHitPoints(vehicle);
  const each = WIDTH / vehicle.hitPoints;
  const edge = (points: number): number => Math.round(LEFT + points * each);
  const cells = (from: number, to: number): string =>
    Array.from(
      { length: to - from },
      (_, at) => `M${edge(from + at) + 1} 20H${edge(from + at + 1) - 2}v20H${edge(from + at) + 1}z`,
    ).join('');
  const now = stateOf(vehicle);
  const spans = stateSpans(vehicle).filter(({ state }) => state.penalty < 0 && state.pace > 0);
  return (
    <svg
      class="drawing"
      viewBox="0 0 340 84"
      role="img"
      aria-label={`${now.name}, with ${left} of ${vehicle.hitPoints} hit points`}
    >
      <text x={LEFT} y="12">
        {left} of {vehicle.hitPoints} hit points
      </text>
      <text x={LEFT + WIDTH} y="12" text-anchor="end">
        {now.name}
      </text>
      <path class="solid" d={cells(0, left)} />
      <path class="faint" d={cells(left, vehicle.hitPoints)} />
      {spans.map(({ state, most, fewest, topSpeed }) => {
        const [from, to] = [edge(fewest - 1) + 1, edge(most) - 2];
        const tone = state === now ? undefined : 'faint';
        return (
          <g text-anchor="middle">
            <path d={`M${from} 44v5H${to}v-5`} />
            <text class={tone} x={(from + to) / 2} y="64">
              {state.name}
            </text>
            <text class={tone} x={(from + to) / 2} y="79">
              {signed(state.penalty)}, {figure(topSpeed)} kph
            </text>
          </g>
        );
      })}
    </svg>
  );
}
