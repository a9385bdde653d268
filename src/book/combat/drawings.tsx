import type { JSX } from 'preact';
import { bandEnds, longestRange, RANGE_BANDS } from '../../rules/combat/range.ts';
import { ON_TARGET, SCATTER_DIE, SCATTER_DIRECTIONS, spotAt, throwerSpot } from '../../rules/combat/scatter.ts';
import { BLAST_RADIUS } from '../../rules/combat/weapons.ts';
import { list } from '../../text/format.ts';
import { planX, planY, ScatterPlan } from '../../widgets/combat/ScatterPlan.tsx';
import { writeFaces } from '../../widgets/hit-location/location-table.ts';
import { Drawing } from '../Drawing.tsx';

const [MUZZLE, LENGTH, AXIS, SPREAD] = [2, 336, 52, 0.1];

/** The four bands to scale, as a widening cone of fire. */
export function RangeCone({ short }: { readonly short: number }): JSX.Element {
  const ends = bandEnds(short);
  const reach = (metres = 0): number => (metres / longestRange(short)) * LENGTH;
  const half = (metres?: number): number => Math.round(4 + reach(metres) * SPREAD);
  return (
    <Drawing height={108} label={`Range bands that end at ${list(ends.map(String))} metres`} centred>
      {ends.map((end, at) => {
        const start = ends[at - 1];
        const [near, far] = [MUZZLE + reach(start), MUZZLE + reach(end)];
        return (
          <>
            <path
              class="solid"
              fill-opacity={0.5 / 2 ** at}
              d={`M${near} ${AXIS - half(start)}L${far} ${AXIS - half(end)}V${AXIS + half(end)}L${near} ${AXIS + half(start)}z`}
            />
            <text x={(near + far) / 2} y={AXIS - half(end) - (at > 2 ? -1 : 6)}>
              {RANGE_BANDS[at]?.name}
            </text>
            <text class="faint" x={Math.min(far, 322)} y={AXIS + half(end) + 15}>
              {end} m
            </text>
          </>
        );
      })}
    </Drawing>
  );
}

const THROW = 17;

/** The spots where a miss can land, each arm marked with the faces that choose it. */
export const ScatterCross = (): JSX.Element => (
  <ScatterPlan
    label={`A missed grenade lands up to ${SCATTER_DIE.sides} metres short, left, right or long, and its blast reaches ${BLAST_RADIUS} metres`}
    distance={THROW}
    landing={ON_TARGET}
    people={[
      { name: 'Target', spot: ON_TARGET },
      { name: 'Thrower', spot: throwerSpot(THROW) },
    ]}
    compact
  >
    {SCATTER_DIRECTIONS.map((row) => {
      const spot = spotAt(row.id, SCATTER_DIE.sides + (row.across ? 1.5 : 4.5));
      return (
        <text x={planX(spot)} y={planY(spot) + (row.id === 'short' ? -7 : 4)}>
          {row.name}: {writeFaces(row)}
        </text>
      );
    })}
  </ScatterPlan>
);
