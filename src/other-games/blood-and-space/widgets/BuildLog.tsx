import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { chanceOf, meanOf } from '../../../dice/odds.ts';
import { totalOf } from '../../../dice/working.ts';
import { useDraft } from '../../../state/draft.ts';
import { count, figure, percent } from '../../../text/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { Fold } from '../../../ui/Fold.tsx';
import { href } from '../../../ui/href.ts';
import { Readout } from '../../../ui/Readout.tsx';
import { Table } from '../../../ui/Table.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { Widget } from '../../../ui/Widget.tsx';
import { Working } from '../../../ui/Working.tsx';
import { FacePrompt } from '../../../widgets/roller/FacePrompt.tsx';
import { RealDiceSwitch } from '../../../widgets/roller/RealDiceSwitch.tsx';
import { useRoller } from '../../../widgets/roller/use-roller.ts';
import { DraftBar } from '../../DraftBar.tsx';
import { EFFORTS, type Effort, type LoggedCheck, type Progress, pointsOf, progressOf, workOn } from '../rules/build.ts';
import { yieldOdds } from '../rules/forecast.ts';
import { BUILD, DEVICE, EXAMPLE_BUILD, EXAMPLE_DEVICE } from './kinds.ts';
import { ProjectFields } from './ProjectFields.tsx';

const NAMES: Readonly<Record<Effort, string>> = {
  careful: 'Careful',
  rushed: 'Rushed',
  'action-point': 'Action point',
};
const RECENT = 6;

const writeCheck = ({ face, craft, bonus }: LoggedCheck): string =>
  `${face} ${craft < 0 ? '−' : '+'} ${Math.abs(craft)}${bonus ? ` + ${bonus}` : ''}`;

/** The build as a bar, with a notch after each check. */
function Gauge({ running, points, cost }: Progress & { readonly cost: number }): JSX.Element {
  const along = (value: number): number => Math.round((338 * value) / Math.max(cost, points)) + 1;
  const notches = [...new Set(running.map(along))].map((x) => `M${x} 23v5`).join('');
  return (
    <svg class="drawing" viewBox="0 0 340 44" role="img" aria-label={`${points} of ${cost} invention points`}>
      <rect class="tint" x="1" y="1" width="338" height="22" />
      <rect class="solid" x="1" y="1" width={along(points) - 1} height="22" />
      <path d={notches} />
      <text class="faint" x="1" y="41">
        0
      </text>
      <text x="339" y="41" text-anchor="end">
        Pass {figure(cost)} to finish
      </text>
    </svg>
  );
}

interface LogProps {
  readonly caption: string;
  readonly checks: readonly LoggedCheck[];
  readonly running: readonly number[];
  readonly from: number;
  readonly to?: number;
}

const Log = ({ caption, checks, running, from, to }: LogProps): JSX.Element => (
  <Table
    caption={caption}
    columns={['Check', 'Effort', 'Roll', { figures: 'Points' }, { figures: 'Total' }]}
    rows={checks
      .slice(from, to)
      .map((check, at) => ({
        lit: from + at === checks.length - 1,
        cells: [
          from + at + 1,
          NAMES[check.effort],
          writeCheck(check),
          pointsOf(check),
          figure(running[from + at] ?? 0),
        ],
      }))
      .reverse()}
  />
);

export function BuildLog(): JSX.Element {
  const draft = useDraft(BUILD, EXAMPLE_BUILD);
  const tracker = useDraft(DEVICE, EXAMPLE_DEVICE);
  const [effort, setEffort] = useState<Effort>('careful');
  const { name, project, checks } = draft.value;
  const progress = progressOf(project, checks);
  const { running, toGo, terms } = progress;
  const yields = useMemo(() => yieldOdds(project, effort), [project, effort]);
  const finishing = chanceOf(yields, (points) => points >= toGo);
  const earlier = Math.max(0, checks.length - RECENT);
  const { roll, asking } = useRoller();

  const work = (): void =>
    roll({
      title: 'Craft check',
      rule: (dice) => workOn(project, effort, dice),
      describe: (check) => `${writeCheck(check)}: ${count(pointsOf(check), 'invention point')}`,
      onRoll: ({ result }) => draft.change((build) => ({ ...build, checks: [...build.checks, result] })),
    });
  const track = (): void => {
    tracker.saveNew({ ...EXAMPLE_DEVICE, name, built: totalOf(terms), craft: project.craft });
    location.assign(href('/other-games/blood-and-space/bugs/#bug-tracker'));
  };

  return (
    <Widget title="Build log">
      <TextField label="Invention" value={name} onChange={(typed) => draft.change({ name: typed })} />
      <Gauge {...progress} cost={project.cost} />
      <div class="readouts">
        <Readout label="Points" name="points">
          {figure(progress.points)}
        </Readout>
        <Readout label="Days" name="days">
          {figure(progress.days)}
        </Readout>
        <Readout label="Prototype modifier" name="modifier">
          {figure(totalOf(terms))}
        </Readout>
      </div>
      <Working label="Prototype modifier" terms={terms} />
      <Choice
        label="Next check"
        options={EFFORTS.map((id) => ({ id, name: NAMES[id] }))}
        value={effort}
        onChange={setEffort}
      />
      <p>
        <output name="outlook">
          {toGo > 0
            ? `${count(toGo, 'point')} to go. This check averages ${figure(meanOf(yields, (points) => points))}, and ${finishing > 0 ? `has a ${percent(finishing)} chance of finishing` : 'cannot finish the job'}.`
            : `The prototype is finished, after ${count(checks.length, 'check')}.`}
        </output>
      </p>
      <div class="actions no-print">
        <Button kind="primary" disabled={toGo === 0} onClick={work}>
          Make a check
        </Button>
        {toGo > 0 ? <RealDiceSwitch /> : <Button onClick={track}>Track its bugs</Button>}
      </div>
      <FacePrompt asking={toGo > 0 ? asking : undefined} />
      {checks.length > 0 && <Log caption="Latest checks" checks={checks} running={running} from={earlier} />}
      {earlier > 0 && (
        <Fold title="Earlier checks" hint={figure(earlier)}>
          <Log caption="Earlier checks" checks={checks} running={running} from={0} to={earlier} />
        </Fold>
      )}
      <Fold title="The project" hint={`${count(project.cost, 'point')}, ${count(project.ranks, 'rank')}`}>
        <ProjectFields
          project={project}
          change={(changes) => draft.change((build) => ({ ...build, project: { ...build.project, ...changes } }))}
        />
      </Fold>
      <DraftBar draft={draft} noun="build" />
    </Widget>
  );
}
