import type { JSX } from 'preact';

/** Where a glyph stands in a drawing. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export const Star = ({ x, y, r = 5 }: Spot & { readonly r?: number }): JSX.Element => (
  <path
    class="solid"
    stroke="none"
    d={`M${x} ${y - r * 2}q0 ${r * 2} ${r * 2} ${r * 2}q${-r * 2} 0 ${-r * 2} ${r * 2}q0 ${-r * 2} ${-r * 2} ${-r * 2}q${r * 2} 0 ${r * 2} ${-r * 2}`}
  />
);

/** A world with its night side shaded. */
export const Planet = ({ x, y, r = 9 }: Spot & { readonly r?: number }): JSX.Element => (
  <>
    <circle class="tint" cx={x} cy={y} r={r} />
    <path
      class="solid"
      stroke="none"
      opacity=".4"
      d={`M${x} ${y - r}a${r} ${r} 0 0 1 0 ${r * 2}a${r / 2} ${r} 0 0 0 0 ${-r * 2}`}
    />
  </>
);

/** A hull of `length` units with its boom and engine astern, pointing right unless it is turned. */
export const Ship = ({
  x,
  y,
  length = 16,
  turn = 0,
  hot,
}: Spot & { readonly length?: number; readonly turn?: number; readonly hot?: boolean }): JSX.Element => (
  <path
    class={hot ? 'hot' : 'solid'}
    stroke-width=".3"
    transform={`translate(${x} ${y})rotate(${turn})scale(${length / 16})`}
    d="M8 0Q3-2.6-3-2.6L-6-4h-2l1 3.7h-3.5l-2-1.7v4l2-1.7H-7L-8 4h2l3-1.4Q3 2.6 8 0z"
  />
);

/** A satellite between its two solar wings. */
export const Anchor = ({ x, y }: Spot): JSX.Element => (
  <g transform={`translate(${x} ${y})`}>
    <path class="tint" d="M-17-4h10v8h-10zM7-4h10v8H7zM-12-4v8M12-4v8M-7 0H7" />
    <path class="solid" d="M0-6l4 6-4 6-4-6z" />
  </g>
);

/** A station as a spoked wheel. */
export const Station = ({ x, y, r = 10 }: Spot & { readonly r?: number }): JSX.Element => (
  <>
    <circle class="tint" cx={x} cy={y} r={r} />
    <path d={`M${x - r} ${y}h${r * 2}M${x} ${y - r}v${r * 2}`} />
    <circle class="solid" cx={x} cy={y} r={r / 4} />
  </>
);

interface TunnelProps extends Spot {
  readonly length: number;
  /** The radius of each mouth. */
  readonly r: number;
  readonly rings?: number;
}

const WAIST = 0.42;

/** A wormhole in wire frame, running right from the centre of its left mouth. */
export function Tunnel({ x, y, length, r, rings = 8 }: TunnelProps): JSX.Element {
  const pull = r * (2 * WAIST - 2);
  const side = (share: number): string => `q${length / 2} ${Math.round(pull * share)} ${length} 0`;
  return (
    <>
      <path class="tint" d={`M${x} ${y - r}${side(-1)}v${r * 2}q${-length / 2} ${Math.round(pull)} ${-length} 0z`} />
      <path opacity=".3" d={[-0.6, 0.6].map((share) => `M${x} ${y + r * share}${side(share)}`).join('')} />
      {Array.from({ length: rings + 1 }, (_, ring) => {
        const ry = Math.round(r * (WAIST + (1 - WAIST) * ((2 * ring) / rings - 1) ** 2));
        const look = ring % rings === 0 ? { class: 'tint', 'stroke-width': 1.5 } : { opacity: 0.3 };
        return <ellipse {...look} cx={Math.round(x + (length * ring) / rings)} cy={y} rx={ry / 4} ry={ry} />;
      })}
    </>
  );
}
