import type { JSX } from 'preact';
import { HOUSE_RULE_IDS } from '../../rules/house-rules.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { href } from '../../ui/href.ts';
import { Take } from './Take.tsx';
import type { TrackerProps } from './use-tracker.ts';

/** Says when the reader's switches are not the encounter's, and offers to bring it into line from this step on. */
export function RulesNotice({ tracker }: TrackerProps): JSX.Element | null {
  const rules = useHouseRules();
  if (HOUSE_RULE_IDS.every((id) => !rules[id] === !tracker.fight.rules[id])) return null;
  return (
    <Take tracker={tracker} action={{ do: 'house-rules', rules }} label="Use mine from now on">
      <span class="note">
        This encounter keeps the <a href={href('/reference/rulings/')}>house rules</a> that it began under, and yours
        differ.
      </span>
    </Take>
  );
}
