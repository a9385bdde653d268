import type { JSX } from 'preact';
import { cargoLeft, costOf } from '../../rules/starships/design.ts';
import { shipProblems } from '../../rules/starships/ship-problems.ts';
import { shipName } from '../../rules/starships/starship.ts';
import { count, figure } from '../../text/format.ts';
import { UndoRedo } from '../../ui/UndoRedo.tsx';
import type { StepProps } from './use-ship-draft.ts';
import './design-steps.css';

/** Which ship is being worked on, where she stands, and undo. */
export function DraftBar({ draft: { value: ship, undo, redo } }: StepProps): JSX.Element {
  const problems = shipProblems(ship).length;
  return (
    <div class="ship-bar">
      <p>
        <b>{shipName(ship)}</b>{' '}
        <small>
          {figure(costOf(ship))} cr ·{' '}
          {problems > 0 ? <em>{count(problems, 'problem')}</em> : `${figure(cargoLeft(ship))} t free`}
        </small>
      </p>
      <UndoRedo undo={undo} redo={redo} />
    </div>
  );
}
