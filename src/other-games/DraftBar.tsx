import type { JSX } from 'preact';
import type { Draft } from '../state/draft.ts';
import { Button } from '../ui/Button.tsx';
import { href } from '../ui/href.ts';
import { UndoRedo } from '../ui/UndoRedo.tsx';

/** Undo and a fresh start, for a calculator whose work is kept. `noun` is what it holds: "build". */
export const DraftBar = <T,>({ draft, noun }: { readonly draft: Draft<T>; readonly noun: string }): JSX.Element => (
  <div class="no-print">
    <div class="actions">
      <UndoRedo undo={draft.undo} redo={draft.redo} />
      <Button kind="quiet" disabled={!draft.record} onClick={() => draft.startNew()}>
        New {noun}
      </Button>
    </div>
    <span class="note">
      Each {noun} is saved in this browser as it changes, and stays in your <a href={href('/library/')}>library</a>.
    </span>
  </div>
);
