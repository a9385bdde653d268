import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rollLive } from '../../dice/live.ts';
import { type Career, careerNamed } from '../../rules/character/careers.ts';
import type { Character } from '../../rules/character/character.ts';
import { randomCharacter } from '../../rules/character/random.ts';
import { READY_MADE } from '../../rules/character/ready-made.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { href } from '../../ui/href.ts';
import { Widget } from '../../ui/Widget.tsx';
import { StatShape } from './StatShape.tsx';
import { useCharacterDraft } from './use-character-draft.ts';
import './quick-start.css';

/** A finished character in one tap: ours, or a random one. `inPage` says that the sheet is on this page. */
export function QuickStart({ inPage }: { readonly inPage?: boolean }): JSX.Element {
  const draft = useCharacterDraft();
  const rules = useHouseRules();
  const [made, setMade] = useState(READY_MADE[0] as Character);
  const [taken, setTaken] = useState<Character>();
  const untouched = draft.value === taken;
  // Trying one after another replaces the last, so that browsing does not fill the library. An edited one is kept.
  const take = (character: Character): void => {
    if (untouched) draft.change(() => character);
    else draft.saveNew(character);
    setTaken(character);
  };
  const roll = (): void =>
    take(rollLive((dice) => randomCharacter(careerNamed(made.career) as Career, rules, dice)).result);
  return (
    <Widget title="Quick start" class="quick no-print">
      <div class="panes">
        <Choice
          label="Career"
          options={READY_MADE.map((each) => ({ id: each, name: each.career }))}
          value={made}
          onChange={setMade}
        />
        <div class="quick-card">
          <StatShape stats={made.stats} />
          <p>
            <b>{made.name}</b> {made.personality}
          </p>
        </div>
      </div>
      <div class="actions">
        <Button kind="primary" onClick={() => take({ ...made })}>
          Play {made.name.split(' ')[0]}
        </Button>
        <Button onClick={roll}>Random {made.career.toLowerCase()}</Button>
      </div>
      <p class="note" role="status">
        {untouched ? (
          <>
            <b>{draft.value.name}</b> is ready and saved. Change anything you like, or{' '}
            <a href={inPage ? '#your-sheet' : href('/rules/character-sheet/#your-sheet')}>go to the sheet</a>. Until you
            make a change, your next pick here replaces this one.
          </>
        ) : (
          'These characters are our own. Any character that you have already begun stays in your library.'
        )}
      </p>
    </Widget>
  );
}
