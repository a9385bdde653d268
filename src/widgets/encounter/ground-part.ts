export { GROUND as handlers } from '../../rules/encounter/ground.ts';
export { AttackSteps } from '../attack/AttackSteps.tsx';
export { PersonTurn } from './PersonTurn.tsx';
