import type { JSX } from 'preact';
import { capitalise, count, figure, percent } from '../../../text/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { Working } from '../../../ui/Working.tsx';
import { FacePrompt } from '../../../widgets/roller/FacePrompt.tsx';
import { useRoller } from '../../../widgets/roller/use-roller.ts';
import {
  type Attempt,
  attemptRepair,
  type Bug,
  flawChance,
  mended,
  modifierLeft,
  REPAIRS,
  type Repair,
  redesignCheck,
  redesignCost,
  redesignToGo,
  repairChance,
  repairsLeft,
  repairTerms,
  stateOf,
  TRIGGERS,
} from '../rules/bugs.ts';
import type { Tracked } from './kinds.ts';
import './bug-card.css';

interface Props {
  readonly bug: Bug;
  readonly device: Tracked;
  readonly update: (change: (bug: Bug) => Bug) => void;
}

const describe = (attempt: Attempt): string => {
  const { repair, total, dc, hours } = attempt;
  const where = REPAIRS.find(({ id }) => id === repair)?.name;
  return `${where}: ${figure(total)} against DC ${dc}, ${mended(attempt) ? 'repaired' : 'failed'}${hours ? ` after ${hours} hours` : ''}`;
};

/** One bug: its history, and whichever repairs or redesign are still open. */
export function BugCard({ bug, device, update }: Props): JSX.Element {
  const { roll, asking } = useRoller();
  const modifier = modifierLeft(device);
  const state = stateOf(bug);
  const open = repairsLeft(bug);
  const title = `−${bug.penalty} to ${bug.aspect}`;

  const tryRepair = (repair: Repair): void =>
    roll({
      title: 'Repair check',
      rule: (dice) => attemptRepair(repair, modifier, device.repair, dice),
      describe,
      onRoll: ({ result }) => update((before) => ({ ...before, attempts: [...before.attempts, result] })),
    });
  const redesign = (): void =>
    roll({
      title: 'Redesign check',
      rule: (dice) => redesignCheck(device.craft, dice),
      describe: (points) => count(points, 'invention point'),
      onRoll: ({ result }) => update((before) => ({ ...before, redesign: [...before.redesign, result] })),
    });

  return (
    <section class={state === 'active' || state === 'design flaw' ? 'bs-bug bs-open stack' : 'bs-bug stack'}>
      <header>
        <b>{title}</b> <output name="state">{capitalise(state)}</output>
      </header>
      <div class="note" aria-live="polite">
        <div>
          {TRIGGERS.find(({ id }) => id === bug.trigger)?.name}
          {bug.inherited && ', a flaw known from another copy'}
        </div>
        {bug.attempts.map((attempt) => (
          <div>{describe(attempt)}</div>
        ))}
        {bug.redesign.length > 0 && <div>Redesign checks: {bug.redesign.join(', ')}</div>}
      </div>
      {open.length > 0 && <p class="caption">Try a repair</p>}
      {open.map((repair) => (
        <div class="actions" key={repair.id}>
          <Button label={`${repair.name}: repair ${title}`} onClick={() => tryRepair(repair)}>
            {repair.name}
          </Button>
          <output name={repair.id}>{percent(repairChance(repair, modifier, device.repair))}</output>
          <Working label="DC" terms={repairTerms(repair, modifier)} />
        </div>
      ))}
      {open.length > 0 && (
        <p>
          Chance that it ends as a design flaw:{' '}
          <output name="flaw">{percent(flawChance(open, modifier, device.repair))}</output>
        </p>
      )}
      {state === 'design flaw' && (
        <div class="actions">
          <Button label={`Redesign check for ${title}`} onClick={redesign}>
            Redesign check
          </Button>
          <span>
            <output name="redesign">{redesignToGo(bug)}</output> of {redesignCost(bug.penalty)} points to go
          </span>
        </div>
      )}
      {state === 'designed out' && <p>The new copy will be free of it.</p>}
      <FacePrompt asking={asking} />
    </section>
  );
}
