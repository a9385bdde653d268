import type { JSX } from 'preact';
import { nameOf } from '../../rules/character/character.ts';
import { builtOtherwise, rebuiltUnder } from '../../rules/character/spending.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { Button } from '../../ui/Button.tsx';
import { href } from '../../ui/href.ts';
import { useCharacterDraft } from './use-character-draft.ts';

/** Shown when the house rules have moved since the character was built. Nothing changes until the player agrees. */
export function RulesNotice(): JSX.Element | null {
  const { value, change } = useCharacterDraft();
  const rules = useHouseRules();
  if (!builtOtherwise(value, rules)) return null;
  return (
    <div class="step-notice stack">
      <p>
        {nameOf(value)} was built under different <a href={href('/reference/rulings/')}>house rules</a> for starting
        skills, and still follows them. Rebuilding keeps every point where it is, and flags any that no longer fit.
      </p>
      <Button onClick={() => change((now) => rebuiltUnder(now, rules))}>Rebuild under the current rules</Button>
    </div>
  );
}
