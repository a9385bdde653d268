import type { Dice } from '../../dice/dice.ts';
import type { Term } from '../../dice/working.ts';
import { count, signed } from '../../text/format.ts';
import { afterAiming, afterReloading, debtOnOtherRolls, disturbed } from '../combat/footing.ts';
import { aimBonus } from '../combat/situation.ts';
import { reloadRounds } from '../combat/weapons.ts';
import { actionsTerm } from '../core/actions.ts';
import { difficultyTerm } from '../core/difficulty.ts';
import { type Contestant, opposedRoll } from '../core/opposed-roll.ts';
import { levelTerm, skillRoll } from '../core/skill-roll.ts';
import { writeRoll } from '../core/write-roll.ts';
import { vehicleModel } from '../vehicles/models.ts';
import { canTryFirstAid, firstAid as giveFirstAid, type Medic, needsFirstAid } from '../wounds/first-aid.ts';
import { describeHealth, type Health, type Vitals, woundTerm } from '../wounds/health.ts';
import type { Action, Effort } from './actions.ts';
import { grip, reloadable } from './arms.ts';
import { type Combatant, isPresent, type Person, type Ship, takesTurns, withFighter } from './combatants.ts';
import { drivenBy, drivingTerms } from './driving.ts';
import { actor, allOf, type Fight, get, type Handler, insist, put, stress, tell, withActions } from './fight.ts';
import { controlLevel } from './harm.ts';

/** What every roll of someone's loses. */
const burdens = (fight: Fight, person: Person): Term[] => [
  woundTerm(person.fighter),
  debtOnOtherRolls(person.footing, fight.rules),
  ...drivingTerms(fight, person),
];

export const effortTerms = ({ modifier = 0, actions = 1 }: Effort): Term[] => [
  actionsTerm(actions),
  difficultyTerm(modifier),
];

/** The turn is used, and any aim with it. */
const busied = (fight: Fight, person: Person, { actions }: Effort = {}): Fight =>
  withActions(put(fight, { ...person, footing: disturbed(person.footing) }), 1, actions);

export const aim: Handler<'aim'> = (fight, { target }) => {
  const person = actor(fight, 'person');
  const mark = get(fight, target, 'person', 'vehicle');
  insist(!fight.acted, 'Aiming takes the whole turn.');
  insist(mark !== person && isPresent(mark), `${mark.name} cannot be aimed at.`);
  const footing = afterAiming(person.aimingAt === target ? person.footing : disturbed(person.footing));
  const aiming = put(withActions(fight), { ...person, footing, aimingAt: target, foe: target });
  const text = `${person.name} aims at ${mark.name}: ${signed(aimBonus(footing.aim))} to the first shot.`;
  return tell(aiming, text, '/rules/ranged-combat/#aiming');
};

export const reload: Handler<'reload'> = (fight, { weapon }) => {
  const person = actor(fight, 'person');
  const arm = reloadable(fight, person).find(({ id }) => id === weapon);
  insist(arm, `${person.name} has no such weapon to reload.`);
  insist(!fight.acted, 'Reloading takes the whole turn.');
  const { footing, release } = grip(fight, person, arm, 'reload');
  const text = `${person.name} reloads the ${arm.name.toLowerCase()}, which takes ${count(reloadRounds(arm), 'turn')}.`;
  return tell(release(withActions(fight), afterReloading(footing, arm)), text, '/rules/weapons/#reloading');
};

export const patientsIn = (fight: Fight): Person[] =>
  allOf(fight, 'person').filter(({ gone, fighter }) => !gone && needsFirstAid(fighter));

export const medicOf = (fight: Fight, person: Person, effort: Effort): Medic => ({
  terms: [levelTerm(person.training.medicine ?? 0, 'Medicine'), ...burdens(fight, person), ...effortTerms(effort)],
  eases: person.eases,
});

/** One try by a named medic. `leave` puts the patient back in the fight with the health that it gives them. */
export function treat(
  medic: Medic & { readonly name: string },
  patient: Vitals & { readonly name: string },
  dice: Dice,
  leave: (health: Health) => Fight,
): Fight {
  const { name } = patient;
  insist(needsFirstAid(patient), `First aid can do nothing for ${name}.`);
  const wait = count((patient.health.retryIn ?? 0) + 1, 'round');
  insist(canTryFirstAid(patient), `First aid has just failed on ${name}. It may be tried again in ${wait}.`);
  const { roll, health } = giveFirstAid(medic, patient, dice);
  return stress(
    tell(
      leave(health),
      `${medic.name}’s first aid ${roll.success ? 'works' : 'fails'}: ${writeRoll(roll)}. ${name} is ${describeHealth({ ...patient, health })}.`,
      '/rules/healing/#first-aid',
      { label: 'Needed', terms: roll.terms },
    ),
  );
}

export const firstAid: Handler<'first-aid'> = (fight, action, dice) => {
  const medic = actor(fight, 'person');
  const patient = get(fight, action.patient, 'person');
  insist(medic.training.medicine, `${medic.name} has no Medicine skill.`);
  return treat({ ...medicOf(fight, medic, action), name: medic.name }, patient.fighter, dice, (health) =>
    put(busied(fight, medic, action), withFighter(patient, { health })),
  );
};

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
