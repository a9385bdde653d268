import type { JSX } from 'preact';
import type { Ship } from '../../rules/encounter/combatants.ts';
import type { Missile } from '../../rules/encounter/fight.ts';
import { bearingOf } from '../../rules/encounter/space.ts';
import { pointsOf } from '../../rules/encounter/status.ts';
import { type FacingId, facingOf } from '../../rules/starships/facings.ts';
import { count, figure } from '../../text/format.ts';

const FROM_ABOVE = 'M30 0L14-10H-12v20h26zM14-10v20M-12 0h-9m0-6h-9v12h9z';
const FROM_THE_SIDE = 'M30 5L12-6H-12V7h38zM-4-6l3-5h8l3 5M-12 0h-9m0-6h-9v12h9z';

/** The view and the turn that bring each facing round to the right. */
const POSES: Readonly<Record<FacingId, readonly [string, number]>> = {
  fore: [FROM_ABOVE, 0],
  aft: [FROM_ABOVE, 180],
  port: [FROM_ABOVE, 90],
  starboard: [FROM_ABOVE, -90],
  upper: [FROM_THE_SIDE, 90],
  underside: [FROM_THE_SIDE, -90],
};

const [LEFT, RIGHT, LEVEL] = [38, 302, 38];
const [GAP_FROM, GAP] = [88, 164];
const LONGEST_NAME = 18;

function Hull({
  ship,
  enemy,
  right,
}: {
  readonly ship: Ship;
  readonly enemy: Ship;
  readonly right?: boolean;
}): JSX.Element {
  const { facing } = bearingOf(ship, enemy);
  const [outline, turn] = POSES[facing];
  const { left, full } = pointsOf(ship);
  const edge = right ? 339 : 1;
  return (
    <g text-anchor={right ? 'end' : 'start'}>
      <g transform={`translate(${right ? RIGHT : LEFT} ${LEVEL}) rotate(${right ? 180 : 0})`}>
        <path class="tint" stroke-width="1.5" stroke-linejoin="round" d={outline} transform={`rotate(${turn})`} />
        <path class="warm" d="M32-24a40 40 0 0 1 0 48l5 3a46 46 0 0 0 0-54z" />
      </g>
      <text x={edge} y="88">
        {ship.name.length > LONGEST_NAME ? `${ship.name.slice(0, LONGEST_NAME - 1)}…` : ship.name}, hull {left}/{full}
      </text>
      <text class="faint" x={edge} y="104">
        {facingOf(facing).name}, armour {ship.vessel.armour[facing]}
      </text>
    </g>
  );
}

interface Props {
  readonly ship: Ship;
  readonly target: Ship;
  readonly missiles: readonly Missile[];
}

/** Two ships, each turned to show the other her facing, with the missiles that are crossing between them. */
export function DuelDiagram({ ship, target, missiles }: Props): JSX.Element {
  const { distance, facing } = bearingOf(ship, target);
  const crossing = missiles.filter(
    ({ from, target: to }) => [from, to].includes(ship.id) && [from, to].includes(target.id),
  );
  return (
    <svg
      class="drawing"
      viewBox="0 0 340 108"
      role="img"
      aria-label={`${ship.name} shows her ${facing} facing to ${target.name}’s ${bearingOf(target, ship).facing}, at ${figure(distance)} km, with ${count(crossing.length, 'missile')} between them`}
    >
      <path stroke-dasharray="2 4" d={`M${GAP_FROM} ${LEVEL}h${GAP}`} />
      <text x="170" y="12" text-anchor="middle">
        {figure(distance)} km
      </text>
      <Hull ship={ship} enemy={target} />
      <Hull ship={target} enemy={ship} right />
      {crossing.map(({ from, shot }) => {
        const way = from === ship.id ? 1 : -1;
        const flown = Math.max(0, 1 - shot.roundsLeft / shot.level);
        const x = GAP_FROM + GAP * (way > 0 ? flown : 1 - flown);
        return (
          <path
            class="hot"
            d="M9 0L4-2H-6l-3-3V5l3-3H4z"
            transform={`translate(${x} ${LEVEL - 9 * way}) scale(${way} 1)`}
          />
        );
      })}
    </svg>
  );
}
