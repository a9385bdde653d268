import { HOUSE_RULE_IDS } from '../../rules/house-rules.ts';
import type { Switch } from '../../widgets/house-rules/HouseRules.tsx';
import { ALL_RULINGS } from '../rulings.ts';

export const SWITCHES: readonly Switch[] = ALL_RULINGS.flatMap(({ id, houseRule }) =>
  houseRule ? { ...houseRule, ruling: id } : [],
).sort((a, b) => HOUSE_RULE_IDS.indexOf(a.id) - HOUSE_RULE_IDS.indexOf(b.id));
