import { figure } from '../../text/format.ts';
import { COST_PER_ARMOUR, costOf, hullFigures } from '../starships/design.ts';
import { STRONGEST_CURRENT, TOP_SPEED } from '../starships/drive.ts';
import { ACCELERATION, CREW, LENGTH } from '../starships/size.ts';
import { bareHull } from '../starships/starship.ts';
import type { Ruling } from './ruling.ts';

export const RULINGS: readonly Ruling[] = [
  {
    id: 'ship-speed',
    title: 'Braking and currents',
    kind: 'unclear',
    rule: '/rules/starships/#speed-and-the-ion-drive',
    book: 'It treats speed as acceleration, but has nothing on slowing down or turning, and does not say how strong a given current is.',
    choice: `Speed is the kph that a ship can gain or shed in a round. The game master rates a current from nothing to ${STRONGEST_CURRENT}%. It adds to acceleration, and never lifts the limit of ${figure(TOP_SPEED)} kph.`,
    reason: 'The limit comes from what a hull can stand, which a current does not change.',
  },
  {
    id: 'ship-modifications',
    title: 'Streamlining and other modifications',
    kind: 'gap',
    rule: '/rules/starships/#landing-and-docking',
    book: 'It promises modifications, but prices only armour and weapons. It has no cost for aerodynamics, no size limit for a satstation’s dock, and no statistics for stations, gunboats or lifepods.',
    choice: `Streamlining is free, up to and including ${LENGTH.longestLanding} m, and so is a cutting bow. The rest is for the game master. Our ship sheet adds length, cost and a hull track.`,
    reason: 'Any price would be our invention.',
  },
  {
    id: 'ship-prices',
    title: 'The smallest ship and the dearest',
    kind: 'conflict',
    rule: '/rules/starships/#hulls-at-a-glance',
    book: `The setting has a trader of not quite ${LENGTH.shortest} m, priced too low to pay for full armour and a laser. It puts a battleship at about a hundred times the ${figure(costOf(bareHull(LENGTH.longest)))} credits that the design steps give her hull, and the first step itself speaks of tens of millions.`,
    choice: `The designer uses the steps, with ${LENGTH.shortest} m as the least length. The setting’s prices are typical, not limits, and a warship’s takes in the work of designing her. Fighters and lifeboats lie outside these rules.`,
    reason: 'The steps come with worked examples, and the other figures do not.',
  },
  {
    id: 'speed-bands',
    title: 'Speed at exactly 90 m',
    kind: 'conflict',
    rule: '/rules/starship-design/#step-2-speed',
    book: `Its example gives ${figure(hullFigures(60).speed)} kph to ships from 60 to 90 m, but its rule gives ${figure(hullFigures(90).speed)} at 90 m.`,
    choice: `Each full ${ACCELERATION.every} m counts, so a 90 m ship has ${figure(hullFigures(90).speed)}.`,
    reason: 'If 60 m opens one band, 90 m opens the next.',
  },
  {
    id: 'armour-allocation',
    title: 'Paying for armour and placing it',
    kind: 'unclear',
    rule: '/rules/starship-design/#step-3-armour',
    book: 'It gives both an allowance and a price, sets no limit for one facing, and calls the belly both “underside” and “lower”.',
    choice: `Every point costs ${figure(COST_PER_ARMOUR)} credits. Any split into whole points will do, bare facings included, and you may leave points unbought. Underside and lower are one facing.`,
    reason: 'The allowance is called a maximum, not a gift.',
  },
  {
    id: 'crew-steps',
    title: `Odd metres, and exactly ${CREW.largeOver} m`,
    kind: 'gap',
    rule: '/rules/starship-design/#step-5-crew',
    book: `It has one crew rate under ${CREW.largeOver} m and another over, and is silent on lengths between the tens. The setting says only that a small trader needs one person for each system.`,
    choice: `Lengths are whole metres, and only full tens count for crew and hull. A ${CREW.largeOver} m ship takes the lower rate. The higher rate covers the whole length. There is no penalty for flying short-handed.`,
    reason: `The civilian limit and the armour table both class ${CREW.largeOver} m with the smaller ships.`,
  },
  {
    id: 'missile-mounts',
    title: 'What you buy with a missile',
    kind: 'gap',
    rule: '/rules/starship-design/#step-7-weapons',
    book: 'It does not say whether the price is for a launcher or a round, or how many weapons a facing can take.',
    choice:
      'Each purchase is one missile on one facing, and its space stays taken once it is fired. Cargo space is the only limit, and may fall to nothing. There are no turrets.',
    reason: 'Each missile is listed with a single shot, and every weapon is tied to a facing.',
  },
];
