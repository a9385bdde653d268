/** The rulings that change play enough for a game master to switch. Each is off by default. */
export const HOUSE_RULE_IDS = [
  'dearStartingSkills',
  'boughtMelee',
  'untrainedRolls',
  'defenceCostsAttackOnly',
  'rerollHighBlows',
  'slowRecovery',
  'bodyShieldsOccupants',
  'shipSizeBonus',
  'dodgeGuidedMissiles',
  'rerollCriticals',
] as const;

export type HouseRuleId = (typeof HOUSE_RULE_IDS)[number];

/** The switches that are on. */
export type HouseRules = Readonly<Partial<Record<HouseRuleId, boolean>>>;

export const STANDARD_RULES: HouseRules = {};
