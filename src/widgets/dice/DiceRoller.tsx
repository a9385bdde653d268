import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { distributionOf } from '../../dice/distribution.ts';
import { readNotation, rollNotation, writeNotation } from '../../dice/notation.ts';
import { figure, percent } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { Chart } from '../../ui/Chart.tsx';
import { Readout } from '../../ui/Readout.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { Widget } from '../../ui/Widget.tsx';
import { RollLog } from '../roll-log/RollLog.tsx';
import { Roller } from '../roller/Roller.tsx';
import '../roll-log/roll-log.css';

const USUAL = ['1D12', '1D6', '2D6', '1D6+2', '4D12'];
const NO_FIGURE = '–';

/** Any notation, with its distribution and the log. It starts from `?roll=` if the page has one. */
export function DiceRoller(): JSX.Element {
  const [text, setText] = useState('2D6');
  const [total, setTotal] = useState<number>();
  useQuery((query) => {
    // A plus typed straight into an address arrives as a space.
    const asked = query.get('roll')?.replace(/(?<=\d) +(?=\d)|(?<=d\d+) +(?=d)/gi, '+');
    if (asked !== undefined) setText(asked);
  });

  const reading = readNotation(text);
  const notation = reading.ok ? reading.value : undefined;
  const written = notation ? writeNotation(notation) : '';
  const odds = useMemo(() => notation && distributionOf(notation), [written]);
  const press = (): void => document.querySelector<HTMLElement>('.dice-roller .primary')?.click();

  return (
    <Widget title="Dice roller" class="dice-roller">
      <div class="panes">
        <div class="stack">
          <TextField
            label="Dice to roll"
            value={text}
            onChange={setText}
            onEnter={press}
            problem={reading.ok ? undefined : reading.problem}
          />
          <div class="actions">
            {USUAL.map((usual) => (
              <Button kind="quiet" onClick={() => setText(usual)}>
                {usual}
              </Button>
            ))}
          </div>
          <div class="readouts">
            <Readout label="Lowest" name="min">
              {odds ? figure(odds.min) : NO_FIGURE}
            </Readout>
            <Readout label="Average" name="mean">
              {odds ? figure(odds.mean) : NO_FIGURE}
            </Readout>
            <Readout label="Highest" name="max">
              {odds ? figure(odds.max) : NO_FIGURE}
            </Readout>
          </div>
          {odds && <Chart label={`Totals of ${written}`} min={odds.min} chances={odds.chances} marked={total} />}
          <Roller
            title={written}
            action={`Roll ${written.length < 16 ? written : ''}`.trim()}
            inputs={written}
            disabled={!notation}
            rule={(dice) => (notation ? rollNotation(notation, dice) : 0)}
            describe={(rolled) => `Total ${figure(rolled)}`}
            onRoll={({ result }) => setTotal(result)}
            onClear={() => setTotal(undefined)}
          >
            {(rolled) =>
              odds && (
                <p class="note">The chance of exactly this total is {percent(odds.chances[rolled - odds.min] ?? 0)}.</p>
              )
            }
          </Roller>
        </div>
        <div>
          <p class="caption">Roll log</p>
          <RollLog />
        </div>
      </div>
    </Widget>
  );
}
