import type { JSX, RefObject } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { chaptersOf, writeLog, writeMoment } from '../../rules/encounter/chronicle.ts';
import { encounterName } from '../../rules/encounter/encounter.ts';
import type { Moment, Timeline } from '../../rules/encounter/timeline.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyField } from '../library/CopyField.tsx';

interface Props {
  readonly name: string;
  readonly timeline: Timeline;
  /** With it, each entry offers to take the fight back to just before it. */
  readonly rewind?: (steps: number) => void;
}

const PAGE = 15;

interface EntryProps {
  readonly number: number;
  readonly moment: Moment;
  readonly undoFrom?: RefObject<((step: number) => void) | undefined>;
}

/** It is written once, however many steps follow it. */
function Entry({ number, moment, undoFrom }: EntryProps): JSX.Element {
  return useMemo(
    () => (
      <li>
        <span>{writeMoment(moment)}</span>
        {undoFrom && (
          <Button kind="quiet" label={`Undo from step ${number}`} onClick={() => undoFrom.current?.(number)}>
            Undo
          </Button>
        )}
      </li>
    ),
    [moment],
  );
}

/** The latest steps, newest first, and the whole log as text. */
export function Log({ name, timeline, rewind }: Props): JSX.Element {
  const { moments, fight } = timeline;
  const [shown, setShown] = useState(PAGE);
  const [copy, setCopy] = useState<{ readonly of: unknown; readonly text: string }>();
  const recent = moments.slice(-shown);
  const earlier = moments.length - recent.length;
  const undoFrom = useRef<(step: number) => void>();
  undoFrom.current = (step) => {
    // The button is about to go. Removed with the focus on it, it would cost a second layout.
    (document.activeElement as HTMLElement).blur();
    rewind?.(moments.length - step + 1);
  };
  return (
    <div class="enc-log stack">
      <div class="actions no-print">
        <Button onClick={() => setCopy({ of: fight, text: writeLog(encounterName({ name }), timeline) })}>
          Copy as text
        </Button>
      </div>
      {copy?.of === fight && <CopyField label="Log as text" text={copy.text} lines={6} />}
      {chaptersOf(recent)
        .reverse()
        .map(({ title, entries }) => (
          <div key={title}>
            <p class="caption">{title}</p>
            <ul>
              {entries.toReversed().map(({ number, moment }) => (
                <Entry key={earlier + number} number={earlier + number} moment={moment} undoFrom={rewind && undoFrom} />
              ))}
            </ul>
          </div>
        ))}
      {moments.length > shown && <Button onClick={() => setShown(shown * 2)}>Show earlier steps</Button>}
    </div>
  );
}
