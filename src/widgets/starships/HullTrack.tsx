import type { JSX } from 'preact';
import { hullFigures } from '../../rules/starships/design.ts';
import { LENGTH } from '../../rules/starships/size.ts';
import { BATTERED_PENALTY, isUnderHalf } from '../../rules/starships/vessel.ts';
import { signed } from '../../text/format.ts';
import { steady } from '../../ui/steady.tsx';

const ACROSS = 10;
const CELL = 28;

interface Props {
  readonly length: number;
  /** Marks no box as under half. */
  readonly blank: boolean;
}

/** A box for each point of hull, to cross off with a pencil. */
export const HullTrack = steady(function HullTrack({ length, blank }: Props): JSX.Element {
  const { hull } = hullFigures(Math.min(length, LENGTH.longest));
  const rows = Math.ceil(hull / ACROSS);
  const caption = blank ? 'Hull left' : `Hull left (circled: ${signed(BATTERED_PENALTY)} to rolls)`;
  return (
    <svg
      class="drawing"
      viewBox={`0 0 ${ACROSS * CELL} ${rows * CELL + 18}`}
      role="img"
      aria-label={`A track of ${hull} hull points`}
    >
      <text class="faint" y="11">
        {caption}
      </text>
      {Array.from({ length: hull }, (_, at) => {
        const [x, y] = [(at % ACROSS) * CELL + 1, Math.floor(at / ACROSS) * CELL + 19];
        return (
          <>
            <rect x={x} y={y} width="24" height="24" rx={!blank && isUnderHalf(hull - at, length) ? 12 : undefined} />
            <text x={x + 12} y={y + 16} text-anchor="middle">
              {hull - at}
            </text>
          </>
        );
      })}
    </svg>
  );
});
