import type { JSX } from 'preact';
import { count, figure } from '../../../text/format.ts';
import type { Job } from '../rules/tugs.ts';

const [ROCK_X, MIDDLE, LARGEST] = [70, 62, 56];
const MOST_CABLES = 15;
const CRAGS = [1, 0.9, 0.98, 0.86, 1, 0.93, 0.84, 0.97, 0.9, 1, 0.88];

/** The tug, its cables and its load, with the pull rating as a ring to the same scale by area. */
export function TowDrawing({
  job: { load, pull },
  cables,
}: {
  readonly job: Job;
  readonly cables: number;
}): JSX.Element {
  const radius = (tons: number): number => LARGEST * Math.sqrt(tons / Math.max(load, pull));
  const rock = CRAGS.map((crag, at) => {
    const [angle, reach] = [(at * 2 * Math.PI) / CRAGS.length, radius(load) * crag];
    return `${(ROCK_X + reach * Math.cos(angle)).toFixed(1)},${(MIDDLE + reach * Math.sin(angle)).toFixed(1)}`;
  });
  const drawn = Math.min(cables, MOST_CABLES);
  const lines = Array.from(
    { length: drawn },
    (_, at) => `M262 ${MIDDLE}L${ROCK_X} ${(MIDDLE + radius(load) * 1.6 * (at / (drawn - 1) - 0.5)).toFixed(1)}`,
  );
  return (
    <svg
      class="drawing"
      viewBox="0 0 340 140"
      role="img"
      aria-label={`A tug towing ${figure(load)} tons on ${count(cables, 'cable')}`}
    >
      <path d={lines.join('')} stroke-width=".75" />
      <polygon class="warm" points={rock.join(' ')} />
      <circle cx={ROCK_X} cy={MIDDLE} r={radius(pull).toFixed(1)} stroke-dasharray="3 3" />
      <path
        class="tint"
        d="M262 54h8v-12h26l6 8h18l14 12-14 12h-18l-6 8h-26v-12h-8zM270 54h28v16h-28zM312 56h6l7 6-7 6h-6z"
      />
      <text class="faint" x="0" y="136">
        The dashed ring is the pull rating.
      </text>
    </svg>
  );
}
