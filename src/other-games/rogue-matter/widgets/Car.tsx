import type { JSX } from 'preact';
import { CAR } from '../rules/movement.ts';

interface Props {
  readonly x: number;
  readonly y: number;
  readonly degrees: number;
  /** Units of the drawing to a metre. */
  readonly zoom: number;
  readonly class: string;
}

const [W, L] = [CAR.width / 2, CAR.length / 2];
const FROM_ABOVE = `M${-W} ${L}V${0.5 - L}l.4-.5H${W - 0.4}l.4.5V${L}zM-.75-.7h1.5l-.15.6h-1.2zM-.6 1.2h1.2`;
const FROM_BEHIND = 'M-1 .5v-.7l.3-.6h1.4l.3.6v.7h-.05v.3h-.4v-.3h-1.1v.3h-.4v-.3zM-.7-.2l.15-.4h1.1l.15.4z';

/** A car to scale, from above with its nose up, or from behind. */
export const Car = ({
  x,
  y,
  degrees,
  zoom,
  behind,
  class: look,
}: Props & { readonly behind?: boolean }): JSX.Element => (
  <path
    class={look}
    d={behind ? FROM_BEHIND : FROM_ABOVE}
    transform={`translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${degrees.toFixed(1)}) scale(${zoom.toFixed(2)})`}
    vector-effect="non-scaling-stroke"
  />
);
