import { hullFigures } from '../starships/design.ts';
import { describeDamage } from '../starships/ship-reports.ts';
import { commission, dutyTerms, endShipRound, HELM } from '../starships/vessel.ts';
import { canAct } from '../wounds/health.ts';
import type { ShipRules } from './combatants.ts';
import { crewAid } from './crew-aid.ts';
import type { Handlers } from './fight.ts';
import { adding, type Launch, short } from './muster.ts';
import { fire, flyMissiles, position } from './space.ts';

const rules: ShipRules = {
  fullHull: ({ design }) => hullFigures(design.length).hull,
  describeDamage,
  helmTerms(vessel) {
    const helmsman = vessel.crew[HELM];
    return helmsman && canAct(helmsman) ? dutyTerms(vessel, helmsman, 'helm') : undefined;
  },
  endRound: endShipRound,
  flyMissiles,
};

const launch: Launch = (badge, { design, crew }) => {
  const hands = crew.map((hand) => ({ ...hand, name: short(hand.name) }));
  return { ...badge, kind: 'ship', rules, vessel: commission(design, hands), bearings: {}, volleys: {} };
};

/** What a reducer needs for a fight with ships in it. */
export const FLEET: Pick<Handlers, 'add' | 'fire' | 'position' | 'crew-aid'> = {
  add: adding(launch),
  fire,
  position,
  'crew-aid': crewAid,
};
