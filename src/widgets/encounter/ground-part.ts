import { attack } from '../../rules/encounter/attacks.ts';

export { AttackSteps } from '../attack/AttackSteps.tsx';
export { PersonTurn } from './PersonTurn.tsx';

export const handlers = { attack };
