import type { JSX } from 'preact';
import { HOUSE_RULE_IDS } from '../../rules/house-rules.ts';
import { count } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { RecordActions } from '../library/RecordActions.tsx';
import type { TrackerProps } from './use-tracker.ts';

/** The encounter as a record: its name, its house rules, sharing it, and leaving it for another. */
export function Keeping({ tracker }: TrackerProps): JSX.Element {
  const { draft, fight } = tracker;
  const on = HOUSE_RULE_IDS.filter((id) => fight.rules[id]).length;
  return (
    <>
      <TextField label="Encounter name" value={draft.value.name} onChange={(name) => draft.change({ name })} />
      <p class="note">
        It is played under {on > 0 ? count(on, 'house rule') : 'the standard rules'}, and saved on this device at every
        step.
      </p>
      <RecordActions draft={draft} />
      <div class="actions">
        <Button disabled={!draft.record} onClick={() => draft.startNew()}>
          New encounter
        </Button>
        <span class="note">This one stays in your library.</span>
      </div>
    </>
  );
}
