import type { JSX } from 'preact';
import { describeClass } from '../../rules/starships/describe-design.ts';
import { FACING_IDS, type FacingId, facingOf } from '../../rules/starships/facings.ts';
import { BOOM_SHARE, boomLength, LENGTH } from '../../rules/starships/size.ts';
import { type Starship, weaponsOn } from '../../rules/starships/starship.ts';
import { count, figure } from '../../text/format.ts';
import { ShipProfile } from './ShipProfile.tsx';

const WIDTH = 340;

/** A design in plan and from the side. Hull and boom are to one scale; the book gives no width or height. */
export function ShipDrawing({ ship }: { readonly ship: Starship }): JSX.Element {
  // A long ship is drawn only a little longer than a short one, or the short one would be a speck on a phone.
  const growth = Math.min(1, Math.max(0, Math.log10(ship.length / LENGTH.shortest)));
  const long = Math.round(196 + 56 * growth);
  const boom = long * BOOM_SHARE;
  const stern = Math.round((WIDTH - long + boom) / 2) - 11;
  const middle = Math.round(stern + long * 0.44);
  const label = (facing: FacingId, x: number, y: number): JSX.Element => (
    <text class="faint" x={x} y={y}>
      {facingOf(facing).name}{' '}
      <tspan class="solid" font-size="15">
        {ship.armour[facing]}
      </tspan>
    </text>
  );
  const fittings = FACING_IDS.map(
    (id) => `${id}, armour ${ship.armour[id]} and ${count(weaponsOn(ship, id).length, 'weapon')}`,
  );
  return (
    <svg
      class="drawing ship-drawing"
      viewBox={`0 0 ${WIDTH} 296`}
      role="img"
      aria-label={`A ${describeClass(ship)} in plan and from the side: ${fittings.join('; ')}`}
      text-anchor="middle"
      stroke-linejoin="round"
    >
      <g text-anchor="start">
        <text class="solid" y="12">
          PLAN
        </text>
        <text class="solid" y="164">
          SIDE
        </text>
      </g>
      <g transform={`translate(${stern} 70)`}>
        <ShipProfile ship={ship} plan long={long} half={29} />
      </g>
      <g transform={`translate(${stern} 209)`}>
        <ShipProfile ship={ship} long={long} half={18} />
      </g>
      {label('port', middle, 13)}
      {label('starboard', middle, 136)}
      {label('aft', stern - 30, 116)}
      {label('fore', stern + long - 2, 116)}
      {label('upper', middle, 164)}
      {label('underside', middle, 263)}
      <path d={`M${stern - boom} 270v10m0-5h${boom}m0-5v10m0-5h${long}m0-5v10`} />
      <text class="faint" x={stern - boom} y="293" text-anchor="start">
        Boom {figure(boomLength(ship.length))} m
      </text>
      <text x={stern + long / 2} y="293">
        {figure(ship.length)} m
      </text>
    </svg>
  );
}
