import { totalOf } from '../../../dice/working.ts';
import { medicineLevel } from '../../../rules/character/levels.ts';
import { STAT_LEVELS } from '../../../rules/character/stats.ts';
import { levelTerm, successChance } from '../../../rules/core/skill-roll.ts';
import { MEDICAL_AIDS } from '../../../rules/equipment/aids.ts';
import { passRounds, wake, woundedTo } from '../../../rules/wounds/damage.ts';
import { awaitNextTry, firstAid, firstAidTerms, RETRY_ROUNDS, triesLeft } from '../../../rules/wounds/first-aid.ts';
import { conditionOf, realHitPoints, type Vitals, woundTerm } from '../../../rules/wounds/health.ts';
import { count, figure } from '../../../text/format.ts';
import { describeSkillRoll } from '../../dice/describe-skill-roll.ts';
import type { Beat, Move, Player } from './beat.ts';
import { ending, type FightEnd } from './ending.ts';

const CAPTAIN = woundedTo(-2, STAT_LEVELS.average);
const WRENS_LEVEL = STAT_LEVELS.average;
const [CENTRE] = MEDICAL_AIDS;

const SETBACKS = [
  'The dressing will not hold. “Again,” says Wren, tearing open another with her teeth.',
  'The trace on the little screen stumbles, and stumbles again. There is time for one more try.',
];

const SAVED = [
  'The bleeding slows, and stops. The trace on the screen finds a rhythm and keeps it. Wren sits back on her heels and discovers that she is wearing only one boot.',
  'The crew, once you have let them out, carry the captain to the ship’s medical unit as if she were made of eggs. She will be weeks in it. She is going to live.',
];

const LOST = [
  'The two of you go on working for some time after the screen has gone quiet. In the end you take the dressing out of Wren’s hands, and go forward to let out the crew and tell them.',
  'You did the right things, and the dice were against you. It happens in this game, and it is why the nights when you win are worth remembering.',
];

interface Vigil {
  readonly player: Player;
  readonly you: Vitals;
  readonly fight: FightEnd;
  readonly patient: Vitals;
  readonly failures: number;
}

function treatments(vigil: Vigil): Move[] {
  const { player, you, patient, failures } = vigil;
  const treat = (id: string, name: string, level: number, penalties: Vitals[]): Move => {
    const medic = { terms: [levelTerm(level, 'First Aid'), ...penalties.map(woundTerm)], eases: CENTRE.eases };
    const sum = { label: 'Target', terms: firstAidTerms(medic, patient) };
    return {
      id,
      name,
      note: `${id === 'wren' ? 'Her' : 'Your'} First Aid ${level}`,
      odds: { of: 'Chance of success', chance: successChance(totalOf(sum.terms)), sum },
      rule: (dice) => {
        const { roll, health } = firstAid(medic, patient, dice);
        const later = { ...patient, health: awaitNextTry({ ...patient, health }) };
        const again = conditionOf(later) === 'dying';
        return {
          verdict: describeSkillRoll(roll),
          sums: [sum],
          told: again ? SETBACKS.slice(failures, failures + 1) : roll.success ? SAVED : LOST,
          next: again ? retry({ ...vigil, patient: later, failures: failures + 1 }) : ending(player.hero, vigil.fight),
        };
      },
    };
  };
  const own = medicineLevel(player.hero, player.rules);
  return [
    ...(own === undefined ? [] : [treat('you', 'Treat her yourself', own, [you])]),
    treat('wren', 'Hold the torch for Wren', WRENS_LEVEL, []),
  ];
}

const retry = (vigil: Vigil): Beat => ({
  question: `Time for ${count(triesLeft(vigil.patient).length, 'try', 'tries')}`,
  patient: vigil.patient,
  moves: treatments(vigil),
});

/** First aid against the death clock. Someone with no Medicine skill rolls for Wren. */
export function rescue(player: Player, fighter: Vitals, fight: FightEnd): Beat {
  const you = { st: fighter.st, health: wake(fighter) };
  const trained = medicineLevel(player.hero, player.rules) !== undefined;
  const who = trained
    ? 'Any knocks that you took count against your roll, so Wren may be the better bet.'
    : 'You have no First Aid, and a skill that you lack cannot be rolled. That is what friends are for: roll for Wren.';
  return {
    ...retry({ player, you, fight, patient: passRounds(CAPTAIN, 1), failures: 0 }),
    chapter: {
      title: 'The captain',
      story: [
        'The Jackers’ clamp has frozen to the hull. You are still hunting for something to cut the handcuffs when they lose patience and tear it loose. The whole ship lurches. The rack leans out from the wall, quite slowly, and comes down on Captain Maro.',
        'You and Wren drag it off her. There is a great deal of blood. Wren rips the lid from a portable medical centre that was meant for a clinic four light years away. “I did the course,” she says. “I only just passed.”',
      ],
    },
    lesson: `This damage is real. The captain is on ${figure(realHitPoints(CAPTAIN))} hit points, and will die in ${CAPTAIN.health.diesIn} rounds unless a First Aid roll stabilises her. Each point below zero makes that harder, and the equipment makes it easier. After a failure you must wait ${RETRY_ROUNDS} rounds to try again. ${who}`,
  };
}
