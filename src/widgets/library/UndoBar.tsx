import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { binnedText, type Place } from '../../state/catalogue.ts';
import { Button } from '../../ui/Button.tsx';

interface Props {
  /** Where the record now lies in the bin. */
  readonly place: Place;
  readonly title: string;
  readonly onUndo: () => void;
  readonly onDone: () => void;
}

/** Stays in view after a deletion. It takes the focus, since the button that had it has gone. */
export function UndoBar({ place, title, onUndo, onDone }: Props): JSX.Element | null {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => bar.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  if (!binnedText(place)) return null;
  const undo = (): void => {
    onUndo();
    onDone();
  };
  return (
    <div ref={bar} class="library-undo no-print">
      <span role="status">Deleted {title}.</span>
      <Button kind="primary" label={`Undo deleting ${title}`} onClick={undo}>
        Undo
      </Button>
      <Button kind="quiet" onClick={onDone}>
        Close
      </Button>
    </div>
  );
}
