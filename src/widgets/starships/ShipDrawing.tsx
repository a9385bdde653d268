import type { JSX } from 'preact';
import { describeClass } from '../../rules/starships/describe-design.ts';
import { FACINGS, type FacingId, facingOf } from '../../rules/starships/facings.ts';
import { BOOM_SHARE, boomLength, LENGTH } from '../../rules/starships/size.ts';
import { type Starship, weaponsOn } from '../../rules/starships/starship.ts';
import { figure } from '../../text/format.ts';
import {
  BOWS,
  bothSides,
  Drive,
  type Extent,
  FLANK,
  Hull,
  mirrored,
  type Point,
  tenths,
  trace,
} from './Silhouette.tsx';
import { GLYPHS } from './weapon-glyphs.ts';
import './ship-drawing.css';

const WIDTH = 340;
const FRAME_METRES = 10;
const MOST_GLYPHS = 120;
const STERN: readonly Point[] = [
  [0, 0.72],
  [0, -0.72],
];
const WING: readonly Point[] = [
  [0.36, 0.9],
  [0.1, 1.65],
  [0.01, 1.65],
  [0.06, 0.9],
];
const CANOPY: readonly Point[] = [
  [0.74, 0.3],
  [0.8, 0.3],
  [0.84, 0.14],
];
const WINDOWS: readonly Point[] = [
  [0.73, -0.5],
  [0.82, -0.5],
  [0.85, -0.25],
  [0.73, -0.25],
];

interface Part extends Extent {
  readonly ship: Starship;
  readonly facing: FacingId;
}

const thickness = (points: number): number => (points > 0 ? Math.min(9, 1 + points * 0.55) : 0);
const isTop = (facing: FacingId): boolean => facing === 'port' || facing === 'upper';

/** A stroke along the edge. The hull is drawn over it, so only the outer half shows. */
function Plate({ ship, facing, ...extent }: Part): JSX.Element {
  const flank = FLANK.with(2, [0.69, 1]);
  const edge =
    { fore: bothSides(BOWS[ship.shape]), aft: STERN }[facing as string] ?? (isTop(facing) ? mirrored(flank) : flank);
  return <path d={trace(edge, extent)} stroke-width={tenths(thickness(ship.armour[facing]) * 2)} />;
}

/** Where a weapon stands, given its place among those of its facing from −1 to 1. */
function stance({ ship, facing, long, half }: Part, place: number): [x: number, y: number, turn: number] {
  const proud = thickness(ship.armour[facing]);
  if (facing === 'aft') return [-proud, (place < 0 ? -1 : 1) * half * (0.4 + Math.abs(place) * 0.4), 180];
  if (facing === 'fore') {
    const [along = 1] = BOWS[ship.shape].findLast(([, out]) => out >= Math.abs(place) * 0.75) ?? [];
    return [along * long + proud, place * half * 0.9, 0];
  }
  const side = isTop(facing) ? -1 : 1;
  return [(0.42 + place * 0.26) * long, side * (half + proud), side * 90];
}

function Weapons(part: Part): JSX.Element {
  const weapons = weaponsOn(part.ship, part.facing).slice(0, MOST_GLYPHS);
  const gap = Math.min(part.facing === 'fore' ? 0.4 : 0.28, 2 / weapons.length);
  return (
    <>
      {weapons.map((weapon, at) => {
        const [x, y, turn] = stance(part, (at - (weapons.length - 1) / 2) * gap);
        return (
          <path class="warm" d={GLYPHS[weapon]} transform={`translate(${tenths(x)} ${tenths(y)})rotate(${turn})`} />
        );
      })}
    </>
  );
}

interface ViewProps extends Extent {
  readonly ship: Starship;
  readonly plan?: boolean;
}

function View({ ship, plan, ...extent }: ViewProps): JSX.Element {
  const flanks: FacingId[] = plan ? ['port', 'starboard'] : ['upper', 'underside'];
  const fins = ship.shape !== 'streamlined' ? [] : [mirrored(WING), ...(plan ? [WING] : [])];
  const frames = Array.from(
    { length: Math.min(ship.length, LENGTH.longest) / FRAME_METRES },
    (_, at) => ((at + 1) * FRAME_METRES) / ship.length,
  ).filter((along) => along > 0.05 && along <= 0.7);
  return (
    <>
      {fins.map((fin) => (
        <path class="tint" d={trace(fin, extent)} />
      ))}
      <Drive {...extent} />
      {[...flanks, 'fore' as const, 'aft' as const].map((facing) => (
        <Plate ship={ship} facing={facing} {...extent} />
      ))}
      <Hull shape={ship.shape} {...extent} />
      <path
        class="faint"
        d={frames
          .map((along) =>
            trace(
              [
                [along, -0.95],
                [along, 0.95],
              ],
              extent,
            ),
          )
          .join('')}
      />
      <path class="glass" d={`${trace(plan ? bothSides(CANOPY) : WINDOWS, extent)}z`} />
      <path
        class="tint"
        d={`${trace(
          bothSides([
            [0.12, plan ? 0.45 : 0.08],
            [0.62, plan ? 0.45 : 0.08],
          ]),
          extent,
        )}z`}
      />
      {(plan ? [...flanks, 'fore' as const, 'aft' as const] : flanks).map((facing) => (
        <Weapons ship={ship} facing={facing} {...extent} />
      ))}
    </>
  );
}

/** A design in plan and from the side. Length and boom are to one scale, with a frame every 10 m; the beam is ours. */
export function ShipDrawing({ ship }: { readonly ship: Starship }): JSX.Element {
  // A long ship is drawn only a little longer than a short one, or the short one would be a speck on a phone.
  const growth = Math.min(1, Math.max(0, Math.log10(ship.length / LENGTH.shortest)));
  const long = Math.round(150 + 52 * growth);
  const boom = long * BOOM_SHARE;
  const stern = Math.round((WIDTH - long + boom) / 2) - 6;
  const middle = stern + long * 0.42;
  const label = (facing: FacingId, x: number, y: number, stacked?: boolean): JSX.Element => (
    <text class="faint" x={tenths(x)} y={y}>
      {facingOf(facing).name}{' '}
      <tspan x={stacked ? x : undefined} dy={stacked ? 15 : undefined}>
        {ship.armour[facing]}
      </tspan>
    </text>
  );
  const fittings = FACINGS.map(({ id }) => `${id} ${ship.armour[id]} and ${weaponsOn(ship, id).length}`).join(', ');
  return (
    <svg
      class="drawing ship-drawing"
      viewBox={`0 0 ${WIDTH} 276`}
      role="img"
      aria-label={`A ${describeClass(ship)} in plan and from the side. Armour and weapons: ${fittings}`}
      text-anchor="middle"
      stroke-linejoin="round"
    >
      <g text-anchor="start">
        <text class="solid" y="12">
          PLAN
        </text>
        <text class="solid" y="152">
          SIDE
        </text>
      </g>
      <g transform={`translate(${stern} 66)`}>
        <View ship={ship} plan long={long} half={25} />
      </g>
      <g transform={`translate(${stern} 193)`}>
        <View ship={ship} long={long} half={15} />
      </g>
      {label('port', middle, 14)}
      {label('starboard', middle, 127)}
      {label('aft', 16, 62, true)}
      {label('fore', WIDTH - 14, 62, true)}
      {label('upper', middle, 152)}
      {label('underside', middle, 243)}
      <path d={`M${stern - boom} 250v10m0-5h${boom}m0-5v10m0-5h${long}m0-5v10`} />
      <text class="faint" x={stern - boom / 2 - 12} y="273">
        Boom {figure(boomLength(ship.length))} m
      </text>
      <text x={stern + long / 2} y="273">
        {figure(ship.length)} m
      </text>
    </svg>
  );
}
