import type { JSX } from 'preact';
import { figure, signed } from '../../../text/format.ts';
import type { RangeBandId, Reach } from '../rules/range.ts';
import { ALL_COLUMNS, columnOf, writeColumn } from '../rules/resolution.ts';

const WIDTH = 342;
const LANDMARKS = ['−X', '0', '+5', '+X'];

/** The columns of the chart in a row, with the one that a total falls in lit. */
export function ColumnStrip({ total }: { readonly total?: number }): JSX.Element {
  const each = WIDTH / ALL_COLUMNS.length;
  const lit = total === undefined ? -1 : ALL_COLUMNS.indexOf(columnOf(total));
  const label = total === undefined ? 'No column applies' : `Column ${writeColumn(total)}, on a chart from −X to +X`;
  return (
    <svg class="drawing" viewBox={`0 0 ${WIDTH} 40`} role="img" aria-label={label} text-anchor="middle">
      {ALL_COLUMNS.map((column, at) => (
        <>
          <rect class={at === lit ? 'hot' : 'tint faint'} x={at * each + 1} y="1" width={each - 2} height="22" />
          {(at === lit || (Math.abs(at - lit) > 1 && LANDMARKS.includes(writeColumn(column)))) && (
            <text class={at === lit ? 'hot' : 'faint'} x={(at + 0.5) * each} y="37">
              {writeColumn(column)}
            </text>
          )}
        </>
      ))}
    </svg>
  );
}

/** A weapon's range bands, each with its shift and its far edge. */
export function RangeStrip({
  bands,
  lit,
}: {
  readonly bands: readonly Reach[];
  readonly lit?: RangeBandId;
}): JSX.Element {
  const each = WIDTH / bands.length;
  const label = bands.map(({ name, to, shift }) => `${name} to ${figure(to)} m, ${signed(shift)}`).join('; ');
  return (
    <svg class="drawing" viewBox={`0 0 ${WIDTH} 58`} role="img" aria-label={label} text-anchor="middle">
      {bands.map(({ id, name, shift, to }, at) => (
        <>
          <rect class={id === lit ? 'warm' : 'tint faint'} x={at * each + 1} y="1" width={each - 2} height="40" />
          <text x={(at + 0.5) * each} y="17" font-size="11">
            {name}
          </text>
          <text class={id === lit ? 'hot' : undefined} x={(at + 0.5) * each} y="34" font-size="14">
            {signed(shift)}
          </text>
          <text class="faint" x={(at + 1) * each} y="55" text-anchor="end">
            {figure(to)} m
          </text>
        </>
      ))}
    </svg>
  );
}
