import type { JSX } from 'preact';
import { type Armour, layerStands, layersOf } from '../rules/armour.ts';

const [LEFT, ROOM, TOP, TALL] = [110, 170, 8, 80];

/** Armour in section, outermost plate first. Each plate empties as it wears. */
export function ArmourPlates({ armour, hits }: { readonly armour: Armour; readonly hits: number }): JSX.Element {
  const { left, wear, stands } = layersOf(armour);
  const lost = armour.points - left;
  const pitch = Math.min(44, ROOM / (armour.points || 1));
  const first = LEFT + ROOM - pitch * armour.points;
  const bullets = Array.from(
    { length: hits },
    (_, at) => `M${84 - Math.floor(at / 8) * 18 - (at % 2) * 6} ${TOP + 3 + (at % 8) * 10}h8l4 2-4 2h-8z`,
  );
  return (
    <svg
      class="drawing"
      viewBox="0 0 340 108"
      role="img"
      aria-label={`${left} of ${armour.points} points of armour left`}
    >
      <path class="hot" d={bullets.join('')} />
      {Array.from({ length: armour.points }, (_, plate) => {
        const box = { x: (first + plate * pitch).toFixed(1), width: (pitch * 0.75).toFixed(1) };
        const gone = plate === lost ? Math.round((TALL * wear) / stands) : 0;
        if (plate < lost) return <rect {...box} class="faint" y={TOP} height={TALL} stroke-dasharray="3 3" />;
        return (
          <>
            <rect {...box} y={TOP} height={TALL} />
            <rect {...box} class="solid" y={TOP + gone} height={TALL - gone} />
            {pitch > 24 && (
              <text class="faint" x={first + (plate + 0.375) * pitch} y="103" text-anchor="middle">
                {layerStands(plate + 1) - (plate === lost ? wear : 0)}
              </text>
            )}
          </>
        );
      })}
      <rect class="tint" x="284" y={TOP} width="55" height={TALL} />
      <text x="311" y="52" text-anchor="middle">
        Inside
      </text>
      <text class="faint" x="0" y="103">
        {hits} will hit
      </text>
    </svg>
  );
}
