import type { JSX } from 'preact';
import { Button } from './Button.tsx';

/** Each is missing while there is nothing for it to do. */
interface Props {
  readonly undo?: () => void;
  readonly redo?: () => void;
}

export const UndoRedo = ({ undo, redo }: Props): JSX.Element => (
  <>
    <Button kind="quiet" disabled={!undo} onClick={() => undo?.()}>
      Undo
    </Button>
    <Button kind="quiet" disabled={!redo} onClick={() => redo?.()}>
      Redo
    </Button>
  </>
);
