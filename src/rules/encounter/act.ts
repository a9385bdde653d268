import { attack } from './attacks.ts';
import { crewAid } from './crew-aid.ts';
import type { Handlers } from './fight.ts';
import { overrule } from './overrule.ts';
import { type HeavyVerb, type Reducer, reducerOf } from './reducer.ts';
import { fire, position } from './space.ts';

const HEAVY: Pick<Handlers, HeavyVerb> = { attack, fire, position, 'crew-aid': crewAid, overrule };

/** The reducer with every rule, for any encounter. */
export const act: Reducer = reducerOf(HEAVY);
