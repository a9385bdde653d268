import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly height: number;
  readonly label: string;
  /** Centres each text on its `x`. */
  readonly centred?: boolean;
  readonly children: ComponentChildren;
}

/** The frame of a drawing that is as wide as a phone's text. */
export const Drawing = ({ height, label, centred, children }: Props): JSX.Element => (
  <svg
    class="drawing"
    viewBox={`0 0 340 ${height}`}
    role="img"
    aria-label={label}
    text-anchor={centred ? 'middle' : undefined}
  >
    {children}
  </svg>
);

interface LabelProps {
  readonly x: number;
  readonly y: number;
  readonly align?: 'start' | 'middle' | 'end';
  /** A fainter second line. */
  readonly note?: string;
  readonly children?: ComponentChildren;
}

export const Label = ({ x, y, align = 'middle', note, children }: LabelProps): JSX.Element => (
  <g text-anchor={align}>
    {children && (
      <text x={x} y={y}>
        {children}
      </text>
    )}
    {note && (
      <text class="faint" x={x} y={children ? y + 15 : y}>
        {note}
      </text>
    )}
  </g>
);
