import { hullFigures } from '../starships/design.ts';
import { describeDamage } from '../starships/ship-reports.ts';
import { commission, dutyTerms, endShipRound, helmOf } from '../starships/vessel.ts';
import type { ShipRules } from './combatants.ts';
import { crewAid } from './crew-aid.ts';
import type { Handlers } from './fight.ts';
import { adding, type Launch, short } from './muster.ts';
import { fire, flyMissiles, position, relieve } from './space.ts';

const rules: ShipRules = {
  fullHull: ({ design }) => hullFigures(design.length).hull,
  describeDamage,
  helmTerms(vessel) {
    const helmsman = helmOf(vessel);
    return helmsman && dutyTerms(vessel, helmsman, 'helm');
  },
  endRound: endShipRound,
  flyMissiles,
};

const launch: Launch = (badge, { design, crew }) => {
  const hands = crew.map((hand) => ({ ...hand, name: short(hand.name) }));
  return { ...badge, kind: 'ship', rules, vessel: commission(design, hands), bearings: {}, volleys: {} };
};

/** What a reducer needs for a fight with ships in it. */
export const FLEET: Pick<Handlers, 'add' | 'fire' | 'position' | 'crew-aid' | 'relieve'> = {
  add: adding(launch),
  fire,
  position,
  'crew-aid': crewAid,
  relieve,
};
