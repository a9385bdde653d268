import { figure } from '../../text/format.ts';
import type { SkillRoll } from './skill-roll.ts';

/** "4 against 7": the die, then the target. */
export const against = ({ face, target }: SkillRoll): string => `${face} against ${figure(target)}`;
