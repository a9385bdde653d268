import { figure } from '../../text/format.ts';
import type { SkillRoll } from './skill-roll.ts';

/** "rolled 4, needing 7 or less". */
export const writeRoll = ({ face, target }: SkillRoll): string => `rolled ${face}, needing ${figure(target)} or less`;
