import { levelTerm } from '../core/skill-roll.ts';
import type { HouseRules } from '../house-rules.ts';
import { handTerms } from '../starships/crew.ts';
import type { Medic } from '../wounds/first-aid.ts';
import type { Action, Crewman } from './actions.ts';
import type { Ship } from './combatants.ts';
import { UNTRAINED_MEDICINE } from './extras.ts';
import { get, type Handler, insist, put } from './fight.ts';
import { effortTerms } from './rolls.ts';
import { freeHands, withHandBusied } from './space.ts';
import { treat } from './treat.ts';

/** A medic who has already declared several actions keeps that penalty. */
const actionsOf = ({ volleys }: Ship, { medic, actions = 1 }: Action<'crew-aid'>): number =>
  volleys[medic ?? -1]?.actions ?? actions;

/** Their Medicine, or what the rules allow them without it. */
export const medicineOf = ({ medicine }: Pick<Crewman, 'medicine'>, rules: HouseRules): number =>
  medicine ?? (rules.untrainedRolls ? UNTRAINED_MEDICINE : 0);

export function crewMedicOf(ship: Ship, action: Action<'crew-aid'>): Medic & { readonly name: string } {
  const { medic = -1, level, modifier, eases } = action;
  const hand = ship.vessel.crew[medic];
  const effort = effortTerms({ modifier, actions: actionsOf(ship, action) });
  return {
    name: hand?.name ?? 'A shipmate',
    terms: [levelTerm(level, 'Medicine'), ...(hand ? handTerms(hand) : []), ...effort],
    eases,
  };
}

/** First aid aboard a ship. It does not wait for her turn, since she has none while all who have a post are down. */
export const crewAid: Handler<'crew-aid'> = (fight, action, dice) => {
  const { who, medic, level } = action;
  const ship = get(fight, who, 'ship');
  const patient = ship.vessel.crew[action.patient];
  const carer = crewMedicOf(ship, action);
  insist(patient, `${ship.name} has nobody in that post.`);
  insist(medic === undefined || freeHands(ship).includes(medic), `${carer.name} can do no more this round.`);
  insist(level > 0, `${carer.name} has no Medicine skill.`);
  const busied = medic === undefined ? ship : withHandBusied(ship, medic, actionsOf(ship, action));
  return treat(carer, patient, dice, (health) => {
    const crew = ship.vessel.crew.with(action.patient, { ...patient, health });
    return put(fight, { ...busied, vessel: { ...ship.vessel, crew } });
  });
};
