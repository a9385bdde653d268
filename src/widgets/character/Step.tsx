import type { ComponentChildren, JSX } from 'preact';
import type { CharacterProblem } from '../../rules/character/problems.ts';
import { Problems } from '../../ui/Problems.tsx';
import { UndoRedo } from '../../ui/UndoRedo.tsx';
import { Widget } from '../../ui/Widget.tsx';
import { useCharacterDraft } from './use-character-draft.ts';
import './step.css';

/** The panel around one step of the builder. */
export function Step({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { undo, redo } = useCharacterDraft();
  const history = (
    <span class="no-print">
      <UndoRedo undo={undo} redo={redo} />
    </span>
  );
  return (
    <Widget title={title} aside={history} class="step">
      {children}
    </Widget>
  );
}

/** What is wrong so far. Points still to spend are left to the meters, so that a new draft does not open in red. */
export function Faults({ problems }: { readonly problems: readonly CharacterProblem[] }): JSX.Element | null {
  const faults = problems.filter(({ unfinished }) => !unfinished);
  return faults.length > 0 ? (
    <div role="alert">
      <Problems problems={faults} />
    </div>
  ) : null;
}
