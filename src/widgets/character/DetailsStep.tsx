import type { JSX } from 'preact';
import { CAREERS } from '../../rules/character/careers.ts';
import type { DETAILS } from '../../rules/character/character.ts';
import { Fold } from '../../ui/Fold.tsx';
import { TextField } from '../../ui/TextField.tsx';
import type { Bound } from '../../ui/use-form.ts';
import { Step } from './Step.tsx';
import { useCharacterDraft } from './use-character-draft.ts';

type Line = 'name' | 'notes' | (typeof DETAILS)[number]['id'];

export function DetailsStep(): JSX.Element {
  const { value, change } = useCharacterDraft();
  const bind = (line: Line): Bound<string> => ({ value: value[line], onChange: (text) => change({ [line]: text }) });
  return (
    <Step title="Who you are">
      <div class="step-name">
        <TextField label="Character name" {...bind('name')} />
      </div>
      <TextField
        label="Career"
        placeholder="Pick one, or invent your own"
        suggestions={CAREERS.map(({ name }) => name)}
        {...bind('career')}
      />
      <TextField
        label="Personality"
        lines={3}
        placeholder="What do they want? What will they never do?"
        {...bind('personality')}
      />
      <Fold title="More details" hint="looks, age, gender, player, notes">
        <TextField label="Physical description" lines={2} {...bind('description')} />
        <div class="fields">
          <TextField label="Age" {...bind('age')} />
          <TextField label="Gender" {...bind('gender')} />
        </div>
        <TextField label="Player name" {...bind('player')} />
        <TextField label="Notes" lines={4} {...bind('notes')} />
      </Fold>
    </Step>
  );
}
