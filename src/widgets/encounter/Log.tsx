import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chaptersOf, writeLog, writeMoment } from '../../rules/encounter/chronicle.ts';
import { encounterName } from '../../rules/encounter/encounter.ts';
import type { Timeline } from '../../rules/encounter/timeline.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyField } from '../library/CopyField.tsx';

interface Props {
  readonly name: string;
  readonly timeline: Timeline;
  /** With it, each entry offers to take the fight back to just before it. */
  readonly rewind?: (steps: number) => void;
}

const PAGE = 30;

/** The latest steps, newest first, and the whole log as text. */
export function Log({ name, timeline, rewind }: Props): JSX.Element {
  const { moments, fight } = timeline;
  const [shown, setShown] = useState(PAGE);
  const [copy, setCopy] = useState<{ readonly of: unknown; readonly text: string }>();
  const recent = moments.slice(-shown);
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
          <div>
            <p class="caption">{title}</p>
            <ul>
              {entries.toReversed().map(({ number, moment }) => (
                <li>
                  <span>{writeMoment(moment)}</span>
                  {rewind && (
                    <Button
                      kind="quiet"
                      label={`Undo from step ${moments.length - recent.length + number}`}
                      onClick={() => rewind(recent.length - number + 1)}
                    >
                      Undo
                    </Button>
                  )}
                </li>
              ))}
            </ul>
          </div>
        ))}
      {moments.length > shown && <Button onClick={() => setShown(shown * 2)}>Show earlier steps</Button>}
    </div>
  );
}
