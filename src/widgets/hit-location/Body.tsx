import type { JSX } from 'preact';
import { BODY_PARTS, type BodyPart, partName } from '../../rules/combat/hit-location.ts';

/** The figure faces the reader, so its left is on the right of the drawing. */
const OUTLINES: Readonly<Record<BodyPart, string>> = {
  head: 'M52 3h16l6 7v15l-8 10H54l-8-10V10z',
  torso: 'M52 38h16l13 5v22l-4 22 3 19H40l3-19-4-22V43z',
  'left-arm': 'M84 44l9 6 6 28 7 29-1 11-7-3-2-9-9-25-3-16z',
  'right-arm': 'M36 44l-9 6-6 28-7 29 1 11 7-3 2-9 9-25 3-16z',
  'left-leg': 'M62 109h18l1 39-2 36 7 10H68l-3-45z',
  'right-leg': 'M58 109H40l-1 39 2 36-7 10h18l3-45z',
};

/** A person in six parts, with any that were struck lit. */
export const Body = ({ struck }: { readonly struck: readonly BodyPart[] }): JSX.Element => (
  <svg
    class="drawing"
    viewBox="0 0 120 197"
    role="img"
    aria-label={struck.length > 0 ? `A body, struck on the ${struck.map(partName).join(', ')}` : 'A body in six parts'}
  >
    {BODY_PARTS.map((part) => (
      <path class={struck.includes(part) ? 'hot' : 'tint'} d={OUTLINES[part]} />
    ))}
    <text class="faint" x="10" y="150" font-size="17">
      R
    </text>
    <text class="faint" x="100" y="150" font-size="17">
      L
    </text>
  </svg>
);
