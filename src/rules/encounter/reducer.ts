import type { Dice } from '../../dice/dice.ts';
import { advance } from '../../dice/scripted.ts';
import type { Action, Verb } from './actions.ts';
import { attack } from './attacks.ts';
import { aim, contest, firstAid, reload, roll } from './deeds.ts';
import { crash, speed } from './driving.ts';
import { type Fight, type Handler, Refusal, tell } from './fight.ts';
import { harm } from './harm.ts';
import { add, board, remove } from './muster.ts';
import { overrule } from './overrule.ts';
import { fire, position } from './space.ts';
import { begin, giveTurn, next, settleOrder } from './turns.ts';

const HANDLERS: { readonly [V in Verb]: Handler<V> } = {
  add,
  remove,
  board,
  begin,
  next,
  'give-turn': giveTurn,
  attack,
  aim,
  reload,
  'first-aid': firstAid,
  roll,
  contest,
  speed,
  crash,
  harm,
  position,
  fire,
  overrule,
  'house-rules': (fight, { rules }) =>
    tell({ ...fight, rules }, 'The house rules change from here on.', '/reference/rulings/'),
};

/** The fight after one action, with what happened in `told`. It throws a `Refusal` if the action cannot be taken. */
export function act<V extends Verb>(fight: Fight, action: Action<V>, dice: Dice): Fight {
  const handler: Handler<V> = HANDLERS[action.do];
  return settleOrder(handler({ ...fight, told: [], blow: undefined }, action, dice), dice);
}

/** Why an action cannot be taken, if it cannot. It runs the action itself as far as its first die. */
export function refusalOf(fight: Fight, action: Action): string | undefined {
  try {
    advance((dice) => act(fight, action, dice), []);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
