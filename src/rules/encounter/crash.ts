import { type Formula, rollFormula } from '../../dice/formula.ts';
import { figure } from '../../text/format.ts';
import { impactDamage } from '../vehicles/mishap.ts';
import type { Action } from './actions.ts';
import { isPresent } from './combatants.ts';
import { type Fight, get, type Handler, insist, tell } from './fight.ts';
import { batter } from './harm.ts';

export function crashDice(fight: Fight, { who, into, approach = 'head-on' }: Action<'crash'>): Formula {
  const { kph } = get(fight, who, 'vehicle').vehicle;
  const other = into ? get(fight, into, 'vehicle').vehicle.kph : 0;
  if (approach === 'head-on') return impactDamage(kph, other);
  return impactDamage(approach === 'from-behind' ? Math.max(0, kph - other) : kph);
}

/** One roll, which each vehicle takes whole. */
export const crash: Handler<'crash'> = (fight, action, dice) => {
  const { who, into, approach = 'head-on' } = action;
  const craft = get(fight, who, 'vehicle');
  const impact = crashDice(fight, action);
  insist(isPresent(craft), `${craft.name} is going nowhere.`);
  insist(who !== into, `${craft.name} cannot crash into itself.`);
  insist(impact.count > 0, 'At that closing speed, a crash does no damage.');
  const blow = { damage: rollFormula(impact, dice, 'Crash'), collision: true };
  const what = into ? `hits ${get(fight, into).name} ${approach.replace('from-', 'from ')}` : 'crashes';
  const told = tell(fight, `${craft.name} ${what} at ${figure(craft.vehicle.kph)} kph.`, '/rules/vehicles/#crashes');
  return (into ? [who, into] : [who]).reduce((after, id) => batter(after, id, blow, dice), told);
};
