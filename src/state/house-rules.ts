import { useMemo } from 'preact/hooks';
import { HOUSE_RULE_IDS, type HouseRuleId, type HouseRules, STANDARD_RULES } from '../rules/house-rules.ts';
import { useAwake } from '../ui/use-awake.ts';
import { HOUSE_RULES_KEY } from './house-rules-key.ts';
import { refresh, store, storedText } from './storage.ts';

const storedWords = (): string[] => storedText(HOUSE_RULES_KEY)?.split(' ') ?? [];

export function houseRulesOn(): HouseRuleId[] {
  const words = storedWords();
  return HOUSE_RULE_IDS.filter((id) => words.includes(id));
}

/** The reader's house rules: the standard ones while asleep. The value stays the same object until a switch moves. */
export function useHouseRules(): HouseRules {
  const ids = useAwake() ? houseRulesOn() : [];
  return useMemo(() => (ids.length ? Object.fromEntries(ids.map((id) => [id, true])) : STANDARD_RULES), [ids.join()]);
}

/** Turns these switches on and all others off. */
export function setHouseRules(ids: readonly string[]): void {
  store({ [HOUSE_RULES_KEY]: ids.join(' ') || null });
  document.documentElement.dataset.house = ids.join(' ');
}

export function switchHouseRule(id: string, on: boolean): void {
  refresh([HOUSE_RULES_KEY]);
  const others = storedWords().filter((word) => word !== id);
  setHouseRules(on ? [...others, id] : others);
}
