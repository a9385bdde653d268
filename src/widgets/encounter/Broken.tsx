import type { JSX } from 'preact';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/Button.tsx';
import { Log } from './Log.tsx';
import { Roster } from './Roster.tsx';
import type { TrackerProps } from './use-tracker.ts';

/** An encounter whose steps do not follow from one another is shown as far as they go, and left as it is. */
export const Broken = ({ tracker }: TrackerProps): JSX.Element => (
  <div class="enc-broken stack">
    <Alert>
      {tracker.fault} This encounter is shown as far as it goes, and cannot be played on. It has not been changed.
    </Alert>
    <div class="actions">
      <Button onClick={() => tracker.draft.startNew()}>New encounter</Button>
    </div>
    <Roster fight={tracker.fight} />
    <Log name={tracker.draft.value.name} timeline={tracker} />
  </div>
);
