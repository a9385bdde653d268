import type { JSX } from 'preact';
import { BOUNDS } from '../../rules/character/bounds.ts';
import { statProblems } from '../../rules/character/problems.ts';
import { STAT_LEVELS, STAT_POINTS, STATS, type StatId, statPointsLeft } from '../../rules/character/stats.ts';
import { writeHitPoints } from '../../rules/wounds/hit-points.ts';
import { href } from '../../ui/href.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Readout } from '../../ui/Readout.tsx';
import { Meter } from './Meter.tsx';
import { StatShape } from './StatShape.tsx';
import { Faults, Step } from './Step.tsx';
import { useCharacterDraft } from './use-character-draft.ts';
import './stats-step.css';

const GOOD_FOR: Readonly<Record<StatId, string>> = {
  ag: 'Shooting, flying, sneaking',
  in: 'Machines, medicine, maps',
  pe: 'Charm, deals, lies',
  st: 'Fists, and staying alive',
};

export function StatsStep(): JSX.Element {
  const { value, change } = useCharacterDraft();
  const { stats, unlocked } = value;
  const limits = unlocked ? BOUNDS.stat : { min: STAT_LEVELS.lowest, max: STAT_LEVELS.highest };
  return (
    <Step title="Stats">
      <div class="pair step-pair">
        <StatShape stats={stats} />
        <div class="stack">
          {unlocked ? (
            <p class="note">The game master has lifted the limits.</p>
          ) : (
            <Meter label="Stat points left" name="stat-points" total={STAT_POINTS} left={statPointsLeft(stats)} />
          )}
          <Readout label="Hit points" name="hit-points">
            {writeHitPoints(stats.st)}
          </Readout>
        </div>
      </div>
      <div class="pair step-stats">
        {STATS.map(({ id, name }) => (
          <div>
            <NumberField
              label={name}
              {...limits}
              value={stats[id]}
              onChange={(level) => change((now) => ({ ...now, stats: { ...now.stats, [id]: level } }))}
            />
            <small>{GOOD_FOR[id]}</small>
          </div>
        ))}
      </div>
      <p class="note">
        Strength sets the three <a href={href('/rules/hit-points/')}>hit-point numbers</a>: unhurt, badly wounded, and
        the lowest that you can survive.
      </p>
      <Faults problems={statProblems(value)} />
    </Step>
  );
}
