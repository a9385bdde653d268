import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lastBackup } from '../../state/backup.ts';
import { useAwake } from '../../ui/use-awake.ts';
import { writeDay } from './day.ts';

/** When the library was last backed up, and whether the browser has promised to keep it. */
export function Safekeeping(): JSX.Element {
  const last = useAwake() ? lastBackup() : undefined;
  const [promised, setPromised] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setPromised, () => false), []);
  return (
    <small class="note library-keeping">
      {last ? `Last backup: ${writeDay(last)}.` : 'No backup yet.'}
      <br />
      {promised ? 'This browser has agreed to keep your saves.' : 'Browsers can clear saves without asking.'}
    </small>
  );
}
