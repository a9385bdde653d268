import { useMemo } from 'preact/hooks';
import { HOUSE_RULE_IDS, type HouseRuleId, type HouseRules, STANDARD_RULES } from '../rules/house-rules.ts';
import { useAwake } from '../ui/use-awake.ts';
import { store, storedText } from './storage.ts';

/** It holds the ids of the switches that are on, with spaces between, so that a style sheet can match them. */
const KEY = 'lazarus:house-rules';

const idsIn = (text: string | null): HouseRuleId[] => HOUSE_RULE_IDS.filter((id) => text?.split(' ').includes(id));

/** The reader's house rules: the standard ones while asleep. The value stays the same object until a switch moves. */
export function useHouseRules(): HouseRules {
  const text = useAwake() ? storedText(KEY) : null;
  return useMemo(() => (text ? Object.fromEntries(idsIn(text).map((id) => [id, true])) : STANDARD_RULES), [text]);
}

export function setHouseRules(rules: HouseRules): void {
  store({ [KEY]: HOUSE_RULE_IDS.filter((id) => rules[id]).join(' ') || null });
}
