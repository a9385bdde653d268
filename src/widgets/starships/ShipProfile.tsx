import type { JSX } from 'preact';
import { cargoLeft } from '../../rules/starships/design.ts';
import type { FacingId } from '../../rules/starships/facings.ts';
import { LENGTH } from '../../rules/starships/size.ts';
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

const FRAME_METRES = 10;
const MOST_GLYPHS = 120;
const STERN = bothSides([[0, 0.72]]);
const WING: readonly Point[] = [
  [0.34, 0.9],
  [0.1, 1.6],
  [0.01, 1.6],
  [0.06, 0.9],
];
const CANOPY = bothSides([
  [0.75, 0.3],
  [0.8, 0.3],
  [0.84, 0.14],
]);
const WINDOWS: readonly Point[] = [
  [0.73, -0.5],
  [0.81, -0.5],
  [0.84, -0.25],
  [0.73, -0.25],
];
const HOLD = bothSides([
  [0.1, 0.3],
  [0.12, 0.5],
  [0.62, 0.5],
  [0.64, 0.3],
]);

interface Part extends Extent {
  readonly ship: Starship;
  readonly facing: FacingId;
}

const thickness = (points: number): number => (points > 0 ? Math.min(8, 0.8 + points * 0.5) : 0);
const isTop = (facing: FacingId): boolean => facing === 'port' || facing === 'upper';

function edgeOf({ ship, facing }: Part): readonly Point[] {
  if (facing === 'fore') return bothSides(BOWS[ship.shape]);
  if (facing === 'aft') return STERN;
  // It stops short of the bow's armour, to show where one facing ends.
  const flank = FLANK.with(-1, [0.69, 1]);
  return isTop(facing) ? mirrored(flank) : flank;
}

/** A stroke along the edge. The hull is drawn over it, so only the outer half shows. */
const Plate = (part: Part): JSX.Element => (
  <path d={trace(edgeOf(part), part)} stroke-width={tenths(thickness(part.ship.armour[part.facing]) * 2)} />
);

/** How far along the hull its bow reaches, at some distance from the keel line. */
function reach(bow: readonly Point[], out: number): number {
  const at = bow.findLastIndex((point) => point[1] >= out);
  const [[x0, y0], [x1, y1] = [x0, 0]] = bow.slice(at) as [Point, Point?];
  return x0 + ((x1 - x0) * (y0 - out)) / (y0 - y1);
}

/** Where a weapon stands, given its place among those of its facing from −1 to 1. */
function stance({ ship, facing, long, half }: Part, place: number): [x: number, y: number, turn: number] {
  const proud = thickness(ship.armour[facing]);
  if (facing === 'aft') return [-proud, (place < 0 ? -1 : 1) * half * (0.3 + Math.abs(place) * 0.45), 180];
  if (facing === 'fore') return [reach(BOWS[ship.shape], Math.abs(place) * 0.8) * long + proud, place * half, 0];
  const side = isTop(facing) ? -1 : 1;
  return [(0.44 + place * 0.26) * long, side * (half + proud), side * 90];
}

function Weapons(part: Part): JSX.Element {
  const weapons = weaponsOn(part.ship, part.facing).slice(0, MOST_GLYPHS);
  const gap = Math.min({ fore: 0.35, aft: 0.6 }[part.facing as string] ?? 0.26, 2 / weapons.length);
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

interface Props extends Extent {
  readonly ship: Starship;
  /** From above, and otherwise from the side. */
  readonly plan?: boolean;
}

/** One view of a design, stern at the origin, with her armour, her weapons and a frame every 10 m. */
export function ShipProfile({ ship, plan, ...extent }: Props): JSX.Element {
  const flanks: FacingId[] = plan ? ['port', 'starboard'] : ['upper', 'underside'];
  const outline: FacingId[] = [...flanks, 'fore', 'aft'];
  const fins = ship.shape === 'streamlined' ? [mirrored(WING), ...(plan ? [WING] : [])] : [];
  const frames = Array.from({ length: LENGTH.longest / FRAME_METRES }, (_, at) => (at * FRAME_METRES) / ship.length)
    .filter((along) => along > 0.05 && along <= 0.7)
    .map((along) => trace(bothSides([[along, 0.95]]), extent));
  return (
    <>
      {fins.map((fin) => (
        <path class="tint" d={trace(fin, extent)} />
      ))}
      <Drive {...extent} />
      {outline.map((facing) => (
        <Plate ship={ship} facing={facing} {...extent} />
      ))}
      <Hull shape={ship.shape} {...extent} />
      <path class="faint" d={frames.join('')} />
      <path class="solid" d={`${trace(plan ? CANOPY : WINDOWS, extent)}z`} />
      {plan ? (
        <>
          <path class="tint" d={`${trace(HOLD, extent)}z`} />
          <text class="solid" x={tenths(extent.long * 0.37)} y="4">
            Cargo {figure(cargoLeft(ship))} t
          </text>
        </>
      ) : (
        <>
          <path
            stroke-width="2.5"
            stroke-dasharray="4 5"
            d={trace(
              [
                [0.12, -0.36],
                [0.66, -0.36],
              ],
              extent,
            )}
          />
          <path
            d={trace(
              [
                [0.02, 0.3],
                [0.5, 0.3],
                [0.53, 0.1],
                [0.86, 0.1],
              ],
              extent,
            )}
          />
        </>
      )}
      {(plan ? outline : flanks).map((facing) => (
        <Weapons ship={ship} facing={facing} {...extent} />
      ))}
    </>
  );
}
