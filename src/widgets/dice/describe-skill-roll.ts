import type { SkillRoll } from '../../rules/core/skill-roll.ts';
import { figure } from '../../text/format.ts';

/** "Success: rolled 4, needing 7 or less". */
export const describeSkillRoll = ({ success, face, target }: SkillRoll): string =>
  `${success ? 'Success' : 'Failure'}: rolled ${face}, needing ${figure(target)} or less`;
