import { HOUSE_RULE_IDS } from '../../rules/house-rules.ts';
import type { Switch } from '../../widgets/house-rules/HouseRules.tsx';
import { houseRuleById } from '../rulings.ts';

export const SWITCHES: readonly Switch[] = HOUSE_RULE_IDS.map(houseRuleById).map(({ id, name, effect, ruling }) => ({
  id,
  name,
  effect,
  ruling: ruling.id,
}));
