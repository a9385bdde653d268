import type { JSX, SVGAttributes } from 'preact';
import { odds } from '../../dice/odds.ts';
import { rollScatter, type Spot } from '../../rules/combat/scatter.ts';
import { BLAST_RADIUS } from '../../rules/combat/weapons.ts';

/** Drawing units to the metre. The throw runs from left to right, so the thrower's right is downward. */
const SCALE = 9;
const [MIDDLE_X, MIDDLE_Y] = [190, 114];
const EDGE = 22;

export const planX = ({ beyond }: Spot): number => Math.max(EDGE, MIDDLE_X + beyond * SCALE);
export const planY = ({ across }: Spot): number => MIDDLE_Y + across * SCALE;

/** A name stands beside someone who is off the line of the throw. Along it, the second goes below and the rest above. */
const nameplate = (spot: Spot, at: number): SVGAttributes<SVGTextElement> =>
  spot.across
    ? { x: planX(spot) + 9, y: planY(spot) + 4, 'text-anchor': 'start' }
    : { x: Math.min(316, planX(spot) + (at === 0 ? 24 : 2)), y: planY(spot) + (at === 1 ? 17 : -9) };

interface Bystander {
  readonly name: string;
  readonly spot: Spot;
  readonly caught?: boolean;
}

interface Props {
  readonly label: string;
  readonly distance: number;
  readonly landing: Spot;
  readonly rolled?: boolean;
  /** Leaves no room above and below for a blast that has scattered. */
  readonly compact?: boolean;
  readonly people: readonly Bystander[];
  readonly children?: JSX.Element[];
}

/** A throw from above: every spot where a miss can land, the blast, and who stands where. A far thrower is drawn nearer. */
export function ScatterPlan({ label, distance, landing, rolled, compact, people, children }: Props): JSX.Element {
  const spots = new Set(
    odds((dice) => rollScatter(distance, dice)).map(({ value }) => `M${planX(value)} ${planY(value)}h0`),
  );
  return (
    <svg
      class="drawing"
      viewBox={compact ? '0 34 340 160' : '0 0 340 228'}
      role="img"
      aria-label={label}
      text-anchor="middle"
    >
      <circle class={rolled ? 'warm' : 'tint'} cx={planX(landing)} cy={planY(landing)} r={BLAST_RADIUS * SCALE} />
      <path stroke-dasharray="2 4" d={`M${planX({ across: 0, beyond: -distance })} ${MIDDLE_Y}H${MIDDLE_X}`} />
      <path stroke-width="3" stroke-linecap="round" d={[...spots].join('')} />
      {people.map(({ name, spot, caught }, at) => (
        <>
          <circle class={caught ? 'hot' : 'solid'} cx={planX(spot)} cy={planY(spot)} r="4.5" />
          <text {...nameplate(spot, at)}>{name}</text>
        </>
      ))}
      {rolled && (
        <path class="hot" stroke-width="2" d={`M${planX(landing) - 7} ${planY(landing) - 7}l14 14m0-14l-14 14`} />
      )}
      {children}
    </svg>
  );
}
