import { count, signed } from '../../text/format.ts';
import { afterAiming, afterReloading, disturbed } from '../combat/footing.ts';
import { aimBonus } from '../combat/situation.ts';
import { reloadRounds } from '../combat/weapons.ts';
import { levelTerm } from '../core/skill-roll.ts';
import { type Medic, needsFirstAid } from '../wounds/first-aid.ts';
import type { Effort } from './actions.ts';
import { grip, reloadable } from './arms.ts';
import { isPresent, type Person, withFighter } from './combatants.ts';
import { actor, allOf, type Fight, get, type Handler, insist, put, tell, withActions } from './fight.ts';
import { burdens, busied, effortTerms } from './rolls.ts';
import { treat } from './treat.ts';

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

export const firstAid: Handler<'first-aid'> = (fight, action, dice) => {
  const medic = actor(fight, 'person');
  const patient = get(fight, action.patient, 'person');
  insist(medic.training.medicine, `${medic.name} has no Medicine skill.`);
  return treat({ ...medicOf(fight, medic, action), name: medic.name }, patient.fighter, dice, (health) =>
    put(busied(fight, medic, action), withFighter(patient, { health })),
  );
};
