import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { totalOf } from '../../../dice/working.ts';
import { useDraft } from '../../../state/draft.ts';
import { capitalise, count, figure, list } from '../../../text/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { Fold } from '../../../ui/Fold.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { OddsBars } from '../../../ui/OddsBars.tsx';
import { Readout } from '../../../ui/Readout.tsx';
import { Table } from '../../../ui/Table.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { Widget } from '../../../ui/Widget.tsx';
import { Working } from '../../../ui/Working.tsx';
import { Roller } from '../../../widgets/roller/Roller.tsx';
import { binder } from '../../binder.ts';
import { DraftBar } from '../../DraftBar.tsx';
import {
  type Cell,
  type Control,
  canSlide,
  chanceAt,
  controlTerms,
  dangersOf,
  HANDLING,
  holdChance,
  placeFor,
  rollControl,
  withCell,
} from '../rules/control.ts';
import { arcOf, clockAfter, onTable, SCALE, STEERING } from '../rules/movement.ts';
import { BOUNDS } from './bounds.ts';
import { ChanceField } from './ChanceField.tsx';
import { DRIVE, EXAMPLE_DRIVE } from './drive-kind.ts';
import { LossPanel } from './LossPanel.tsx';
import { Track } from './Track.tsx';

const SCALES = Object.values(SCALE).map((id) => ({ id: id as number, name: `1 cm = ${id} m` }));

const writeBend = (radius: number): string => (radius ? `radius ${figure(radius)} m` : 'straight');

function describe(control: Control | undefined): string {
  if (!control) return 'No roll needed: the car moves on';
  const { roll, target, loss } = control;
  return `${roll} against ${figure(target)}: ${loss ? `control is lost, with a total of ${totalOf(loss)}` : 'in control'}`;
}

const ControlTable = ({ cells }: { readonly cells: readonly Cell[] }): JSX.Element => (
  <Table
    caption="The chances that you have typed"
    columns={['Speed', 'Course', { figures: 'Chance' }]}
    rows={cells.map(({ speed, radius, chance }) => ({ cells: [`${speed} km/h`, writeBend(radius), `${chance}%`] }))}
  />
);

export function SectorPlotter(): JSX.Element {
  const draft = useDraft(DRIVE, EXAMPLE_DRIVE);
  const { start, sectors, next, cells, handling, scale } = draft.value;
  const bind = binder(draft.value, draft.change);
  const declare = binder(next, (changes) => draft.change({ next: { ...next, ...changes } }));
  const passing = useForm({ modifier: 0, hazard: 0 });
  const [failed, setFailed] = useState<{ control: Control; after: number }>();
  const [starts, setStarts] = useState(0);

  const before = sectors.at(-1) ?? start;
  const lost = failed?.after === sectors.length ? failed.control : undefined;
  const arc = arcOf(next);
  const { turn, sector } = clockAfter(sectors.length);
  const dangers = dangersOf(before, next, passing.values.hazard);
  const due = dangers.length > 0;
  const place = placeFor(before, next, handling);
  const chance = chanceAt(cells, place);
  const terms = controlTerms(chance ?? 0, passing.values.modifier, passing.values.hazard);
  const target = totalOf(terms);

  const endSector = (): void => {
    passing.change({ modifier: 0, hazard: 0 });
    setFailed(undefined);
  };
  const move = (): void => {
    draft.change({ sectors: [...sectors, next] });
    endSector();
  };
  const startAgain = (): void => {
    endSector();
    setStarts(starts + 1);
  };

  return (
    <Widget title="Sector plotter" aside={<output name="clock">{`Turn ${turn}, sector ${sector}`}</output>}>
      <Track sectors={sectors} next={next} />
      <div class="readouts">
        <Readout label="Move" name="table" unit={`cm (${figure(arc.metres)} m)`}>
          {figure(onTable(arc.metres, scale))}
        </Readout>
        <Readout label="Radius" name="circle" unit="cm">
          {next.steering === 'straight' ? '–' : figure(onTable(next.radius, scale))}
        </Readout>
        <Readout label="Turn" name="degrees">
          {figure(arc.degrees)}°
        </Readout>
      </div>
      <p class="note">
        With only a ruler: {figure(onTable(arc.forward, scale))} cm forward and {figure(onTable(arc.across, scale))} cm
        across.
      </p>
      <Choice label="Steering" bare options={STEERING} {...declare('steering')} />
      <div class="fields">
        <NumberField label="Speed" unit="km/h" step={5} {...BOUNDS.speed} {...declare('speed')} />
        <NumberField label="Radius" unit="m" {...BOUNDS.radius} {...declare('radius')} />
        <NumberField label="Modifier" modifier step={5} {...BOUNDS.modifier} {...passing.bind('modifier')} />
        <NumberField label="Hazard" modifier step={5} {...BOUNDS.modifier} {...passing.bind('hazard')} />
      </div>
      {!lost && (
        <p>
          <output name="due">
            {due ? `${capitalise(list(dangers))}: roll for control.` : 'No riskier than before, so there is no roll.'}
          </output>
        </p>
      )}
      {due && !lost && (
        <ChanceField
          key={JSON.stringify(place)}
          label={`Control chance at ${place.speed} km/h, ${writeBend(place.radius)} (%)`}
          value={chance}
          onChange={(typed) => draft.change({ cells: withCell(cells, { ...place, chance: typed }) })}
        />
      )}
      {due && !lost && chance !== undefined && (
        <>
          <Working label="Roll this or less" terms={terms} />
          <OddsBars rows={[{ label: 'Keeps control', name: 'holds', chance: holdChance(target) }]} />
          <p class="note">A deliberate slide is {canSlide(target) ? 'possible' : 'not possible'}.</p>
        </>
      )}
      <Roller
        title="Control"
        inputs={starts}
        action={due ? 'Roll and move' : 'Move'}
        disabled={Boolean(lost) || (due && chance === undefined)}
        rule={(dice) => (due ? rollControl(target, before.speed, dice) : undefined)}
        describe={describe}
        onRoll={({ result }) => (result?.loss ? setFailed({ control: result, after: sectors.length }) : move())}
      />
      {lost && <LossPanel control={lost} speed={before.speed} onMove={move} />}
      <Fold title="Car and scale" hint={`${handling} handling, 1 cm = ${scale} m`}>
        <Choice label="Handling" options={HANDLING} {...bind('handling')} />
        <Choice label="Scale" options={SCALES} {...bind('scale')} />
        <NumberField
          label="Starting speed"
          unit="km/h"
          step={5}
          {...BOUNDS.speed}
          value={start.speed}
          onChange={(speed) => draft.change({ start: { ...start, speed } })}
        />
        <Button disabled={sectors.length === 0} onClick={() => draft.change({ sectors: [] })}>
          Clear the track, and keep my table
        </Button>
      </Fold>
      <Fold title="Your control table" hint={count(cells.length, 'entry', 'entries')}>
        <ControlTable cells={cells} />
      </Fold>
      <DraftBar draft={draft} noun="drive" onNew={startAgain} />
    </Widget>
  );
}
