import { overrule } from '../../rules/encounter/overrule.ts';

export const handlers = { overrule };
