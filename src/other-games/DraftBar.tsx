import type { JSX } from 'preact';
import type { Draft } from '../state/draft.ts';
import { Button } from '../ui/Button.tsx';
import { href } from '../ui/href.ts';
import { UndoRedo } from '../ui/UndoRedo.tsx';

interface Props<T> {
  readonly draft: Draft<T>;
  /** What the calculator holds: "build". */
  readonly noun: string;
  /** Hears of a fresh start, to drop whatever the calculator keeps outside its draft. */
  readonly onNew?: () => void;
}

/** Undo and a fresh start, for a calculator whose work is kept. */
export const DraftBar = <T,>({ draft, noun, onNew }: Props<T>): JSX.Element => (
  <div class="no-print">
    <div class="actions">
      <UndoRedo undo={draft.undo} redo={draft.redo} />
      <Button
        kind="quiet"
        disabled={!draft.record}
        onClick={() => {
          draft.startNew();
          onNew?.();
        }}
      >
        New {noun}
      </Button>
    </div>
    <span class="note">
      Each {noun} is saved in this browser as it changes, and stays in your <a href={href('/library/')}>library</a>.
    </span>
  </div>
);
