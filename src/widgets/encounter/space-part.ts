import { crewAid } from '../../rules/encounter/crew-aid.ts';
import { fire, position } from '../../rules/encounter/space.ts';

export { CrewAid } from './CrewAid.tsx';
export { ShipTurn } from './ShipTurn.tsx';

export const handlers = { fire, position, 'crew-aid': crewAid };
