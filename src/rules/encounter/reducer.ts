import type { Dice } from '../../dice/dice.ts';
import { advance } from '../../dice/scripted.ts';
import type { Action, Verb } from './actions.ts';
import { crash } from './crash.ts';
import { speed } from './driving.ts';
import { type Fight, type Handler, type Handlers, Refusal, tell } from './fight.ts';
import { harm } from './harm.ts';
import { adding, board, remove } from './muster.ts';
import { contest, roll } from './rolls.ts';
import { begin, giveTurn, next, settleOrder } from './turns.ts';

/** The actions whose rules are fetched only for a fight that uses them. */
export type HeavyVerb =
  'attack' | 'aim' | 'reload' | 'first-aid' | 'fire' | 'position' | 'crew-aid' | 'relieve' | 'overrule';

const LIGHT: Omit<Handlers, HeavyVerb> = {
  add: adding(),
  remove,
  board,
  begin,
  next,
  'give-turn': giveTurn,
  roll,
  contest,
  speed,
  crash,
  harm,
  'house-rules': (fight, { rules }) =>
    tell(
      { ...fight, rules },
      'The house rules change from here on. Skill levels stay as they are.',
      '/reference/rulings/',
    ),
};

/** The fight after one action, with what happened in `told`. It throws a `Refusal` if the action cannot be taken. */
export type Reducer = (fight: Fight, action: Action, dice: Dice) => Fight;

/** `heavy` must hold the rules of every action that the reducer is given. */
export function reducerOf(heavy: Partial<Handlers>): Reducer {
  const handlers = { ...LIGHT, ...heavy };
  return (fight, action, dice) => {
    const handler = handlers[action.do] as Handler<Verb>;
    return settleOrder(handler({ ...fight, told: [], blow: undefined }, action, dice), dice);
  };
}

/** What running an action as far as its first die shows: why it cannot be taken, or whether it needs dice. */
export function tryAction(fight: Fight, action: Action, act: Reducer): { refusal?: string; rolls?: boolean } {
  try {
    return { rolls: 'wanted' in advance((dice) => act(fight, action, dice), []) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
