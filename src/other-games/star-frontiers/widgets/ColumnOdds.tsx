import type { JSX } from 'preact';
import { chanceOf, odds } from '../../../dice/odds.ts';
import { percent } from '../../../text/format.ts';
import { Readout } from '../../../ui/Readout.tsx';
import { blackFaces, redFaces, rollColumn, writeColumn } from '../rules/resolution.ts';

const NO_FIGURE = '–';

/** A column, with the faces that are Red and Black in it and the chance of each. */
export function ColumnOdds({ total }: { readonly total?: number }): JSX.Element {
  const rolls = total === undefined ? undefined : odds((dice) => rollColumn(total, dice));
  const chance = (wanted: string): string | undefined =>
    rolls && percent(chanceOf(rolls, ({ colour }) => colour === wanted));
  const show = (write: (total: number) => string): string => (total === undefined ? NO_FIGURE : write(total));
  return (
    <div class="readouts">
      <Readout label="Column" name="column">
        {show(writeColumn)}
      </Readout>
      <Readout label="Red" name="red" unit={chance('red')}>
        {show(redFaces)}
      </Readout>
      <Readout label="Black" name="black" unit={chance('black')}>
        {show(blackFaces)}
      </Readout>
    </div>
  );
}
