import type { JSX } from 'preact';
import type { Throw } from '../dice/dice.ts';
import { figure } from '../text/format.ts';
import { steady } from './steady.tsx';
import './die-face.css';

const PIPS = [
  '20 20',
  '12 12,28 28',
  '12 12,20 20,28 28',
  '12 12,28 12,12 28,28 28',
  '12 12,28 12,20 20,12 28,28 28',
  '12 11,28 11,12 20,28 20,12 29,28 29',
];
const SQUARE = 'M7 3h26l4 4v26l-4 4H7l-4-4V7z';
const PENTAGON = 'M20 2l19 13.8-7.3 22.2H8.3L1 15.8z';
const HEXAGON = 'M20 1l17 9.5v19L20 39 3 29.5v-19z';
const MOST_SHOWN = 30;

const DieFace = ({ sides, face }: { readonly sides: number; readonly face: number }): JSX.Element => (
  <svg class="die" viewBox="0 0 40 40" role="img" aria-label={`D${sides} showing ${face}`}>
    <path d={sides === 6 ? SQUARE : sides === 12 ? PENTAGON : HEXAGON} />
    {sides === 6 ? (
      <path class="pips" d={`M${PIPS[face - 1]?.replaceAll(',', 'h0M')}h0`} />
    ) : (
      <text x="20" y={sides === 12 ? 27 : 25.5}>
        {face}
      </text>
    )}
  </svg>
);

/** The dice of a roll, each group over its label. */
export const Faces = steady(
  ({ throws }: { readonly throws: readonly Throw[] }): JSX.Element => (
    <div class="faces">
      {throws.map(({ label, sides, faces }) => (
        <div>
          {faces.slice(0, MOST_SHOWN).map((face) => (
            <DieFace sides={sides} face={face} />
          ))}
          <small>
            {faces.length > MOST_SHOWN ? `${label}: the first ${MOST_SHOWN} of ${figure(faces.length)}` : label}
          </small>
        </div>
      ))}
    </div>
  ),
);
