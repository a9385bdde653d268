import type { SkillRoll } from '../../rules/core/skill-roll.ts';
import { writeRoll } from '../../rules/core/write-roll.ts';

/** "Success: rolled 4, needing 7 or less". */
export const describeSkillRoll = (roll: SkillRoll): string =>
  `${roll.success ? 'Success' : 'Failure'}: ${writeRoll(roll)}`;
