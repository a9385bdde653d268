import type { Term } from '../../dice/working.ts';
import { debtOnOtherRolls, disturbed } from '../combat/footing.ts';
import { runningTerm } from '../combat/movement.ts';
import { actionsTerm } from '../core/actions.ts';
import { difficultyTerm } from '../core/difficulty.ts';
import { type Contestant, opposedRoll } from '../core/opposed-roll.ts';
import { levelTerm, skillRoll } from '../core/skill-roll.ts';
import { writeRoll } from '../core/write-roll.ts';
import { vehicleModel } from '../vehicles/models.ts';
import { woundTerm } from '../wounds/health.ts';
import type { Action, Effort } from './actions.ts';
import { type Combatant, type Person, type Ship, takesTurns } from './combatants.ts';
import { drivenBy, drivingTerms } from './driving.ts';
import { actor, type Fight, get, type Handler, insist, put, stress, tell, withActions } from './fight.ts';
import { controlLevel } from './harm.ts';

/** What every roll of someone's loses. */
export const burdens = (fight: Fight, person: Person): Term[] => [
  woundTerm(person.fighter),
  debtOnOtherRolls(person.footing, fight.rules),
  ...drivingTerms(fight, person),
  runningTerm(Boolean(person.running)),
];

export const effortTerms = ({ modifier = 0, actions = 1 }: Effort): Term[] => [
  actionsTerm(actions),
  difficultyTerm(modifier),
];

/** The turn is used, and any aim with it. */
export const busied = (fight: Fight, person: Person, { actions }: Effort = {}): Fight =>
  withActions(put(fight, { ...person, footing: disturbed(person.footing) }), 1, actions);

/** The roll of whoever is at the controls or the helm. Undefined if this is nobody who is. */
function steeringTerms(fight: Fight, each: Combatant): Term[] | undefined {
  if (!takesTurns(each)) return undefined;
  if (each.kind === 'ship') return each.rules.helmTerms(each.vessel);
  const craft = drivenBy(fight, each);
  const skill = craft && vehicleModel(craft.model).skill === 'drive' ? 'Drive' : 'Pilot';
  return craft && [levelTerm(controlLevel(fight, craft), skill), ...burdens(fight, each)];
}

export function rollTerms(fight: Fight, each: Person | Ship, { level, ...effort }: Action<'roll'>): Term[] | undefined {
  const own =
    level !== undefined && each.kind === 'person'
      ? [levelTerm(level), ...burdens(fight, each)]
      : steeringTerms(fight, each);
  return own && [...own, ...effortTerms(effort)];
}

export const roll: Handler<'roll'> = (fight, action, dice) => {
  const each = actor(fight, 'person', 'ship');
  const terms = rollTerms(fight, each, action);
  insist(terms, `Nobody is fit to steer for ${each.name}.`);
  const rolled = skillRoll(terms, dice);
  const what = action.level === undefined ? 'manoeuvre' : 'roll';
  const text = `${each.name}’s ${what} ${rolled.success ? 'succeeds' : 'fails'}: ${writeRoll(rolled)}.`;
  const spent = each.kind === 'person' ? busied(fight, each, action) : fight;
  return stress(tell(spent, text, '/rules/skill-rolls/#making-a-roll', { label: 'Needed', terms }));
};

export function contestant(fight: Fight, each: Combatant): Contestant | undefined {
  const terms = steeringTerms(fight, each);
  return terms && { name: each.name, terms };
}

/** A chase between drivers, or a struggle between helmsmen over who shows which facing. */
export const contest: Handler<'contest'> = (fight, { rival }, dice) => {
  const each = actor(fight, 'person', 'ship');
  const [first, second] = [each, get(fight, rival, each.kind)].map((side) => contestant(fight, side));
  insist(first && second && rival !== each.id, 'A contest needs two who are fit to steer.');
  const { winner, sides } = opposedRoll(first, second, dice);
  const rule = each.kind === 'ship' ? '/rules/starship-combat/#facing-the-enemy' : '/rules/vehicles/#chases';
  const spent = each.kind === 'person' ? busied(fight, each) : fight;
  const opened = tell(spent, `${first.name} tries to outmanoeuvre ${second.name}.`, undefined, {
    label: first.name,
    terms: sides[0],
  });
  const prize = each.kind === 'ship' ? 'chooses the facings' : 'has the better of the chase';
  return stress(tell(opened, `${winner.name} ${prize}.`, rule, { label: second.name, terms: sides[1] }));
};
