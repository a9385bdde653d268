import { figure, list, signed } from '../../../text/format.ts';
import { rulings } from '../../rulings.ts';
import { STANCES } from '../rules/battle.ts';
import { SURE_DODGE } from '../rules/burst.ts';
import { NAMED_CRITICALS } from '../rules/check.ts';
import { MEDICAL_SKILLS } from '../rules/defaults.ts';
import { RESULT_COLUMNS, RESULTS } from '../rules/ship-damage.ts';
import { SURVIVAL } from '../rules/survival.ts';
import { MISPRINT, STRESS_RATING, WEEKS_A_MONTH } from '../rules/travel.ts';

export const RULINGS = rulings({
  aiming: {
    title: 'The first round of aim',
    book: 'One passage has it only cancel the snapshot penalty. Another has it earn Accuracy.',
    choice: 'It does both.',
    reason: 'Each passage is then true, and later rounds have something to add to.',
  },
  firings: {
    title: 'Split fire, multiple firings and halves',
    book: 'It has two penalties for firing more than once, asks for a Quick Draw skill that its list lacks, and never says how to round.',
    choice:
      'Split fire shares out one attack, and multiple firings are separate attacks. Quick Draw is Fast Draw. Halved skills and penalties drop their fractions.',
    reason: 'The two penalties differ in size and in wording, and Fast Draw is the only skill that fits.',
  },
  dodge: {
    title: 'What a dodge comes off',
    book: 'It takes the dodge from the attacker’s roll. It also calls PD a dodge in itself that applies whatever happens.',
    choice: `Take it from the attacker’s margin. A ${SURE_DODGE} or less avoids every shot of an ordinary attack. With two defence rolls, the better counts. Someone in armour who cannot dodge rolls against PD alone.`,
    reason: 'Low rolls are good in GURPS, so lowering the roll would reward the attacker for being dodged.',
  },
  criticals: {
    title: 'Which rolls are critical',
    book: `It names ${NAMED_CRITICALS.successTo} as a natural critical success, and rolls from ${NAMED_CRITICALS.failureFrom} as critical failures on the ship damage tables. It leaves the rest to GURPS.`,
    choice:
      'The calculators start from those limits for every roll, and you can change them. They count any weapon with a rate of fire above 1 as automatic. If every shot has hit anyway, they take maximum damage.',
    reason: 'The true limits depend on skill, and belong to a book that we do not reproduce.',
  },
  blast: {
    title: 'How far full damage reaches',
    book: 'It gives full damage to the target’s hex and to those around it, without saying how many.',
    choice: 'One ring of hexes, and quarters round down.',
    reason: 'Only that reading leads on to its rule for double and triple range.',
  },
  stress: {
    title: 'Faster than the hull',
    book: `Every hull is rated for ${STRESS_RATING} G, yet its example ship and its table go higher.`,
    choice: 'Higher ratings are allowed, and the planner points them out.',
    reason: 'It gives no penalty for them.',
  },
  times: {
    title: 'A misprint, and the gaps between entries',
    book: `It prints ${MISPRINT.printed} days for ${MISPRINT.au} AU at ${MISPRINT.g} G, which is longer than the trip of twice the distance. It has no rule for values between entries.`,
    choice: `We use ${MISPRINT.days} days, and keep every other entry. Between entries we read along a straight line, with ${WEEKS_A_MONTH} weeks to a month. Beyond the table we give no answer.`,
    reason:
      'At every other distance, the slowest ship takes about twice as long as the next slowest. The table as a whole fits no formula from physics, so we do not replace it with one.',
  },
  stances: {
    title: 'Stances and the defence factor',
    book: `In place of the change in manoeuvre, it offers a change in DF. From most aggressive to most defensive, these are ${list(STANCES.map(({ printedDefence }) => signed(printedDefence)))}.`,
    choice: 'We use manoeuvre. If your table prefers the other, type the DF that you want.',
    reason: 'As printed, recklessness makes a ship tougher, and the steps are uneven.',
  },
  contest: {
    title: 'Ties, manoeuvre and doubling',
    book: 'It doubles firepower for an attacker’s critical success and a defender’s “critical”, without saying which kind. It does not cover ties, or say where manoeuvre is added.',
    choice:
      'Double once, for a gunner’s critical success or a pilot’s critical failure. Manoeuvre adds to Piloting. The gunner must succeed, and a tie misses. A tie at Tactics helps nobody.',
    reason: 'A pilot’s critical success is already a miss, so it cannot be the one meant.',
  },
  results: {
    title: 'Reading the results table',
    book: 'The table has no key, and no dice are named for it or for the damage tables.',
    choice: `Entries count light, medium and heavy results. Roll one die, held between 1 and ${RESULT_COLUMNS} after modifiers. Odds round down, and Tactics moves one row. Less than ${RESULTS[0].odds} to 1 does nothing, whoever won at Tactics. The damage tables take three dice, and a result that goes up a grade is rolled again on the next table. Repairs are rolled for each result.`,
    reason: 'There are three grades of damage, and the third figure appears only at the longest odds.',
  },
  heavy: {
    title: 'Several heavy results',
    book: 'It lists the same penalty for one heavy result and for more than one.',
    choice: `They add, to ${figure(SURVIVAL.heavy + SURVIVAL.severalHeavy)}. Otherwise only the worst grade counts.`,
    reason: 'The second line would have no purpose if it changed nothing.',
  },
  defaults: {
    title: 'Loose ends in the list',
    book: 'Some defaults name a weapon or medical skill without saying which. Meteorology is marked physical but defaults to IQ. Languages and Literacy carry an unexplained “PTL”.',
    choice: `Either Weapons skill serves, and the medical skills are ${list(MEDICAL_SKILLS)}. Only a trained skill gives a default. Meteorology stays as printed, and we leave out the abbreviation.`,
    reason: 'These are the plainest readings, and a chain of defaults would let anyone attempt nearly anything.',
  },
  overload: {
    title: 'How much an overload slows you',
    book: 'It takes a percentage off the speed, but the sentence is garbled, and does not say what it is a percentage of.',
    choice:
      'Take the excess as a share of the whole load. The planner also offers a harsher reading, which takes it as a share of the pull rating. The lower speed applies within a system too.',
    reason:
      'The harsher one stops a tug dead at double its rating, and tugs are meant to shift far more than that, slowly.',
  },
  fuel: {
    title: 'The share of fuel used',
    book: 'It divides the full range by the distance.',
    choice: 'Divide the distance by the full range.',
    reason: 'As printed, a shorter trip would burn more.',
  },
});
