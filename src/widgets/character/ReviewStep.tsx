import type { JSX } from 'preact';
import { nameOf } from '../../rules/character/character.ts';
import { problemsOf } from '../../rules/character/review.ts';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { Problems } from '../../ui/Problems.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { RecordActions } from '../library/RecordActions.tsx';
import { RulesNotice } from './RulesNotice.tsx';
import { Step } from './Step.tsx';
import { useCharacterDraft } from './use-character-draft.ts';

/** Every problem in one place, and what can be done with the character as a whole. */
export function ReviewStep(): JSX.Element {
  const draft = useCharacterDraft();
  const { value, change } = draft;
  const problems = problemsOf(value);
  const verdict = value.unlocked ? 'is ready to play, with the limits lifted' : 'is legal and ready to play';
  return (
    <Step title="Check and keep">
      <output name="verdict" class="step-verdict">
        {nameOf(value)} {problems.length === 0 ? verdict : 'is not finished yet'}.
      </output>
      <div
        class={problems.every(({ unfinished }) => unfinished) ? 'step-to-do stack' : 'stack'}
        hidden={problems.length === 0}
      >
        <Problems problems={problems} />
      </div>
      <RulesNotice />
      <RecordActions draft={draft} />
      <div class="actions">
        <Button kind="quiet" disabled={!draft.record} onClick={() => draft.startNew()}>
          Start another character
        </Button>
      </div>
      <Fold title="For the game master" hint={value.unlocked ? 'limits lifted' : undefined}>
        <Toggle
          label="Lift the limits on stats and skills"
          value={value.unlocked}
          onChange={(unlocked) => change({ unlocked })}
        />
        <p class="note">
          For veterans, villains and characters who have learnt something. The + buttons then carry on past the usual
          limits.
        </p>
      </Fold>
    </Step>
  );
}
