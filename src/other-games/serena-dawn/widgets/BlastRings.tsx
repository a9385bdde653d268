import type { JSX } from 'preact';
import { figure } from '../../../text/format.ts';
import { blastRings, type Ring } from '../rules/blast.ts';

const [MIDDLE, REACH, LINE] = [84, 80, 20];

const writeRing = ({ from, to }: Ring): string => (from === to ? `Hex ${to}` : `Hexes ${from}–${to}`);

const hexagon = (radius: number): string =>
  Array.from({ length: 6 }, (_, corner) => {
    const angle = (corner * Math.PI) / 3;
    return `${(MIDDLE + radius * Math.cos(angle)).toFixed(1)},${(MIDDLE + radius * Math.sin(angle)).toFixed(1)}`;
  }).join(' ');

/** The damage that explosions in one hex do at each distance, before armour. */
export function BlastRings({
  explosions,
  width,
}: {
  readonly explosions: readonly number[];
  readonly width: number;
}): JSX.Element {
  const rings = blastRings(explosions, width);
  const outermost = rings.at(-1)?.to ?? 0;
  const radius = (hexes: number): number => (REACH * (hexes + 0.5)) / (outermost + 0.5);
  const label = rings.map((ring) => `${writeRing(ring)}: ${figure(ring.damage)}`).join('. ');
  return (
    <svg class="drawing" viewBox="0 0 340 168" role="img" aria-label={`Blast. ${label}`}>
      {rings.map((ring, at) => {
        const y = MIDDLE + (at - (rings.length - 1) / 2) * LINE;
        return (
          <>
            <polygon class="solid" fill-opacity=".18" points={hexagon(radius(ring.to))} />
            <rect
              class="solid"
              fill-opacity={(1 - 0.82 ** (rings.length - at)).toFixed(2)}
              x="180"
              y={y - 6}
              width="12"
              height="12"
            />
            <text x="200" y={y + 4}>
              {writeRing(ring)}
            </text>
            <text x="338" y={y + 4} text-anchor="end">
              {figure(ring.damage)}
            </text>
          </>
        );
      })}
      <polygon class="hot" points={hexagon(Math.min(radius(0), 14))} />
    </svg>
  );
}
