import type { JSX } from 'preact';
import { count } from '../../../text/format.ts';
import { CAR, type Motion, moveAlong, type Pose, START } from '../rules/movement.ts';
import { Car } from './Car.tsx';

const [WIDTH, HEIGHT] = [340, 220];
const MOST_ZOOM = 14;
const MOST_SECTORS = 12;
const PIECES = 16;
const GRIDS = [2, 10, 50, 250];

const trace = (from: Pose, motion: Motion, sectors = 1): Pose[] =>
  Array.from({ length: PIECES + 1 }, (_, piece) => moveAlong(from, motion, (sectors * piece) / PIECES));

/** The latest sectors of a drive and the one that is declared, seen from above. */
export function Track({ sectors, next }: { readonly sectors: readonly Motion[]; readonly next: Motion }): JSX.Element {
  const stops = [START];
  for (const motion of sectors) stops.push(moveAlong(stops.at(-1) as Pose, motion));
  const here = stops.at(-1) as Pose;
  const driven = sectors.map((motion, at) => [stops[at] as Pose, motion] as const).slice(-MOST_SECTORS);
  const behind = driven.flatMap(([from, motion]) => trace(from, motion));
  const ahead = trace(here, next);
  const beyond = trace(moveAlong(here, next), next, 2);

  const extent = (axis: 'x' | 'y'): { middle: number; span: number } => {
    const values = [...behind, ...ahead, ...beyond].map((pose) => pose[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, span: high - low + CAR.length * 1.5 };
  };
  const [across, up] = [extent('x'), extent('y')];
  const zoom = Math.min(MOST_ZOOM, WIDTH / across.span, HEIGHT / up.span);
  const place = ({ x, y }: Pose): { x: number; y: number } => ({
    x: WIDTH / 2 + (x - across.middle) * zoom,
    y: HEIGHT / 2 - (y - up.middle) * zoom,
  });
  const line = (poses: readonly Pose[]): string =>
    poses
      .map(place)
      .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
      .join(' ');

  const grid = GRIDS.find((metres) => metres * zoom >= 14) ?? 1000;
  const rules = (origin: number, length: number, draw: (at: string) => string): string => {
    const gap = grid * zoom;
    const first = ((origin % gap) + gap) % gap;
    return Array.from({ length: Math.ceil((length - first) / gap) }, (_, at) =>
      draw((first + at * gap).toFixed(1)),
    ).join('');
  };
  const car = (pose: Pose, look: string): JSX.Element => (
    <Car {...place(pose)} degrees={pose.heading} zoom={zoom} class={look} />
  );

  return (
    <svg
      class="drawing"
      viewBox={`0 0 ${WIDTH} ${HEIGHT + 18}`}
      role="img"
      aria-label={`The car’s track after ${count(sectors.length, 'sector')}, and its next arc: ${next.steering}`}
    >
      <path
        class="faint"
        stroke-width=".5"
        d={`M0 0H${WIDTH}V${HEIGHT}H0z${rules(place(START).x, WIDTH, (x) => `M${x} 0V${HEIGHT}`)}${rules(place(START).y, HEIGHT, (y) => `M0 ${y}H${WIDTH}`)}`}
      />
      <polyline points={line(behind)} stroke-width="2" />
      {driven.map(([from]) => (
        <circle class="solid" cx={place(from).x.toFixed(1)} cy={place(from).y.toFixed(1)} r="2.5" />
      ))}
      <polyline points={line(beyond)} stroke-dasharray="2 4" />
      {car(here, 'tint')}
      {car(moveAlong(here, next), 'warm')}
      <polyline points={line(ahead)} stroke-width="2" />
      <text class="faint" x="0" y={HEIGHT + 15}>
        Squares of {grid} m. Dotted: if you hold this course.
      </text>
    </svg>
  );
}
