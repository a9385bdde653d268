import type { JSX } from 'preact';
import { hitPoints } from '../../rules/wounds/hit-points.ts';
import { figure } from '../../text/format.ts';
import { Drawing } from '../Drawing.tsx';

/** The three numbers of a sheet's hit points, each over where it comes from and what it marks. */
export function ThreeNumbers({ st }: { readonly st: number }): JSX.Element {
  const { full, badly, lowest } = hitPoints(st);
  const parts = [
    [full, 'Twice Strength', 'Unhurt'],
    [badly, 'Strength', 'Badly Wounded'],
    [lowest, 'Minus half', 'Below it, dead'],
  ] as const;
  return (
    <Drawing height={108} label={parts.map((part) => part.join(', ')).join('; ')} centred>
      {parts.map(([value, from, marks], at) => (
        <g transform={`translate(${56 + at * 114})`}>
          <text class="faint" y="12">
            {from}
          </text>
          <path class="tint" d="M-36 22h62l10 10v50h-72z" />
          <text y="64" font-size="34">
            {figure(value)}
          </text>
          <text y="102">{marks}</text>
          {at > 0 && <path d="M-50 30l-14 46" />}
        </g>
      ))}
    </Drawing>
  );
}
