import { writeFormula } from '../../dice/formula.ts';
import { figure, signed } from '../../text/format.ts';
import { sizeModifier } from '../combat/situation.ts';
import { ROUND_SECONDS } from '../core/round.ts';
import { SKILL_DIE } from '../core/skill-roll.ts';
import { CRITICALS, LIFE_SUPPORT_TASK } from '../starships/critical-table.ts';
import { SENSOR_RANGE } from '../starships/detection.ts';
import { CRITICAL_OVER } from '../starships/penetration.ts';
import { COUNTERMEASURES } from '../starships/ship-defence.ts';
import { LENGTH } from '../starships/size.ts';
import { BATTERED_PENALTY } from '../starships/vessel.ts';
import type { Ruling } from './ruling.ts';

export const RULINGS: readonly Ruling[] = [
  {
    id: 'ship-turns',
    title: 'Turns and movement in space',
    kind: 'gap',
    rule: '/rules/starship-combat/#a-round-in-space',
    book: 'It likens ship combat to vehicle combat, but gives no rule for initiative, turning or how often a weapon fires.',
    choice: `Rounds last ${ROUND_SECONDS} seconds, and each helmsman rolls initiative for the ship. The game master sets distance and facings, with opposed Helmsman rolls if they are disputed. Each weapon fires once a round, and a gunner who fires several takes the penalty for multiple actions.`,
    reason: 'It uses only rules that the game already has.',
  },
  {
    id: 'scan-range',
    title: 'Miles or kilometres',
    kind: 'conflict',
    rule: '/rules/starship-combat/#detection',
    book: `It gives the range of identification as ${figure(SENSOR_RANGE.scan)} miles, and a few lines later as that many kilometres.`,
    choice: 'Scanner ranges are in kilometres.',
    reason: 'The rest of the chapter is metric.',
  },
  {
    id: 'ship-ranges',
    title: 'A ship weapon’s range is its Short range',
    kind: 'unclear',
    rule: '/rules/starship-weapons/#ranges',
    book: 'It lists one range for each weapon, and does not say whether that is the first band or the limit.',
    choice: 'The listed range is Short, and doubles for each further level as a hand weapon’s does.',
    reason: 'The rules for dodging and for missiles need all four levels.',
  },
  {
    id: 'ship-size-bonus',
    title: 'No bonus for a ship’s size',
    kind: 'unclear',
    rule: '/rules/starship-combat/#firing',
    book: `The size table for shooting would give every starship ${signed(sizeModifier(LENGTH.shortest))} or ${signed(sizeModifier(LENGTH.longest))} to be hit. The starship chapter names only range and conditions in space.`,
    choice: 'Size does not count between ships.',
    reason: 'With it, most shots could not miss.',
    houseRule: {
      id: 'shipSizeBonus',
      name: 'Ships are big targets',
      effect: `Gunners add the target’s size modifier: ${signed(sizeModifier(LENGTH.shortest))} for the smallest ships and ${signed(sizeModifier(LENGTH.longest))} for the rest.`,
    },
  },
  {
    id: 'ship-dodge',
    title: 'Which skill dodges, and at what cost',
    kind: 'conflict',
    rule: '/rules/starship-combat/#dodging',
    book: 'The rule names Helmsman and its example names Pilot. Neither says whether a dodge uses up an action.',
    choice: 'Roll Starship Helmsman, once against each shot that is on target. It is not an action.',
    reason: 'Pilot has no category for space.',
  },
  {
    id: 'fallen-helmsman',
    title: 'When the helmsman falls',
    kind: 'gap',
    rule: '/rules/starship-combat/#dodging',
    book: 'A hit on the bridge can knock out or kill the helmsman, and it does not say who steers then.',
    choice:
      'Nobody dodges until someone else with Starship Helmsman takes the helm. Changing posts takes their round, and they fire nothing while they steer. The ship keeps her initiative, and the helmsman takes the helm back on coming round.',
    reason: 'The dodge belongs to the skill and not to the rank, and nobody can be at two posts at once.',
  },
  {
    id: 'missile-levels',
    title: 'Counting range levels',
    kind: 'unclear',
    rule: '/rules/starship-combat/#missiles-in-flight',
    book: 'Flight time and both defences go by the range levels that a missile crosses, but it does not say whether Short counts.',
    choice:
      'Short is the first level and Extreme the fourth. The round of launch is the first round of flight, and the range is fixed then. There is still no dodge at Short range.',
    reason: 'A missile has to cross Short range too.',
  },
  {
    id: 'countermeasures',
    title: 'The die for countermeasures',
    kind: 'gap',
    rule: '/rules/starship-combat/#countermeasures',
    book: `It gives them a chance of ${COUNTERMEASURES.base}, on no named die, and no price, stock or skill.`,
    choice: `Roll ${writeFormula(SKILL_DIE)} once for each missile, at any range. Every ship has decoys, and they do not run out.`,
    reason: 'Every other roll for success in the game uses that die.',
  },
  {
    id: 'guided-dodge',
    title: 'A guided missile cannot be dodged',
    kind: 'conflict',
    rule: '/rules/starship-combat/#countermeasures',
    book: 'It speaks of a dodge with no bonus, and then says that nothing but countermeasures will do.',
    choice: 'Only countermeasures can stop one.',
    reason:
      'That is the plainer statement, and a weapon with one shot should not face two defences where a laser as strong faces one.',
    houseRule: {
      id: 'dodgeGuidedMissiles',
      name: 'Dodge guided missiles',
      effect:
        'If countermeasures fail, the helmsman may still dodge a guided missile, from Medium range out and with no bonus.',
    },
  },
  {
    id: 'armour-wear',
    title: 'Armour does not wear away',
    kind: 'unclear',
    rule: '/rules/starship-combat/#damage-and-armour',
    book: 'One critical result removes an “extra” point of armour, as if ordinary hits removed some too.',
    choice: 'Armour takes the same amount off every hit. Only critical hits lower it, and never below 0.',
    reason: 'The damage rule itself only subtracts it.',
  },
  {
    id: 'ship-loss',
    title: 'Half hull, and who survives',
    kind: 'gap',
    rule: '/rules/starship-combat/#losing-a-ship',
    book: `It says that hull works like hit points, yet a damaged ship suffers only ${signed(BATTERED_PENALTY)}. It does not say what becomes of the crew in an explosion.`,
    choice: `A ship is at ${signed(BATTERED_PENALTY)} from the round after the hull drops under half. At half or more there is no penalty. An explosion kills everyone aboard.`,
    reason: 'The rule for ships is the more specific, and only a break-up is said to leave time to escape.',
  },
  {
    id: 'critical-trigger',
    title: 'One hit, not a running total',
    kind: 'unclear',
    rule: '/rules/starship-combat/#critical-hits',
    book: `More than ${CRITICAL_OVER} damage on one facing is critical. That could be in one hit or over several.`,
    choice:
      'A critical takes a single hit. The hull suffers the damage as well, and if that destroys the ship there is no roll on the table.',
    reason: 'The test comes straight after one damage roll, and the ship sheet keeps no damage by facing.',
  },
  {
    id: 'critical-overflow',
    title: 'Totals that fall off the table',
    kind: 'gap',
    rule: '/rules/starship-combat/#critical-hits',
    book: `The table runs from 1 to ${CRITICALS.length}, but the facing can push a total past either end.`,
    choice: 'Use the nearest row.',
    reason: 'Hits from astern then favour the engine, which is where it sits, and hits on the bow do least harm.',
    houseRule: {
      id: 'rerollCriticals',
      name: 'Reroll stray criticals',
      effect:
        'A total that falls off the critical table is rolled again, so every row that a facing can reach is equally likely.',
    },
  },
  {
    id: 'critical-details',
    title: 'The small print of each result',
    kind: 'unclear',
    rule: '/rules/starship-combat/#following-up-a-critical',
    book: 'Several results leave a modifier or a term unexplained, and a second “roll twice” might cancel itself or both rolls.',
    choice: `The Strength roll for life support is at ${signed(LIFE_SUPPORT_TASK.usual)}, less any penalty for wounds, dizziness or lost gravity. A bridge hit has no modifier or hit location. Lost sensors also end scans. Physical rolls are those on Agility, Strength and their skills, the helm and guns among them. Extra hull damage can destroy a ship but causes no new critical. Spent and wrecked weapons cannot be hit. Both follow-up rolls add the facing, and a second “roll twice” cancels only itself.`,
    reason: 'Each is the reading that needs no further rule.',
  },
  {
    id: 'critical-repairs',
    title: 'Stacking and repairs',
    kind: 'gap',
    rule: '/rules/starship-combat/#repairs',
    book: 'It says that critical effects add up, and gives a repair time and cost for the engine alone.',
    choice:
      'Each engine hit takes a third of the speed that is left. Repeated penalties add. Damage lasts until it is repaired, and the game master prices other repairs with the engine’s as a guide.',
    reason: 'A third of what is left never leaves a ship with no engine at all.',
  },
];
