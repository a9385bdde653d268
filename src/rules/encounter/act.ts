import type { Handlers } from './fight.ts';
import { FLEET } from './fleet.ts';
import { GROUND } from './ground.ts';
import { overrule } from './overrule.ts';
import { type HeavyVerb, type Reducer, reducerOf } from './reducer.ts';

const HEAVY: Pick<Handlers, HeavyVerb> = { ...GROUND, ...FLEET, overrule };

/** The reducer with every rule, for any encounter. */
export const act: Reducer = reducerOf(HEAVY);
