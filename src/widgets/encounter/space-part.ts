export { FLEET as handlers } from '../../rules/encounter/fleet.ts';
export { CrewAid } from './CrewAid.tsx';
export { ShipTurn } from './ShipTurn.tsx';
