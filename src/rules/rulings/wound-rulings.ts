import { writeFormula } from '../../dice/formula.ts';
import { count, signed } from '../../text/format.ts';
import { KNOCKOUT_ROUNDS } from '../wounds/damage.ts';
import { RETRY_ROUNDS } from '../wounds/first-aid.ts';
import { COLLISION_STEP_KPH, FALL_STEP_METRES, SUFFOCATION_DAMAGE } from '../wounds/hazards.ts';
import { AFTER_INTENSIVE_CARE_DAYS, DECLINE_DAYS, HOSPITAL_DAYS, STUN_PER_HOUR } from '../wounds/healing.ts';
import { woundLevel } from '../wounds/hit-points.ts';
import type { Ruling } from './ruling.ts';

const FLESH = signed(woundLevel('flesh').penalty);
const BADLY = signed(woundLevel('badly-wounded').penalty);
const SLOW = count(HOSPITAL_DAYS['badly-wounded'], 'day');

export const RULINGS: readonly Ruling[] = [
  {
    id: 'wound-thresholds',
    title: 'Landing exactly on a threshold',
    kind: 'conflict',
    rule: '/rules/wounds/#wound-levels',
    book: 'The rule has each level begin below its number. The example has a man Badly Wounded on exactly his Strength and dying on exactly 0, yet alive on exactly his third number.',
    choice:
      'We follow the book’s example. Badly Wounded begins at Strength, Potentially Fatal at 0, and death only below the third number.',
    reason: 'The example lists the damage for each level point by point, so it shows what was meant.',
  },
  {
    id: 'wound-penalties',
    title: 'Wound penalties do not add up',
    kind: 'unclear',
    rule: '/rules/wounds/#wound-levels',
    book: `It gives ${FLESH} for one level and ${BADLY} for the next, without saying whether they combine or count for each hit.`,
    choice: `Only the penalty of your present level applies, once. It affects rolls, and leaves damage, movement and initiative alone.`,
    reason: 'The table of shooting modifiers lists the same two figures as separate cases.',
  },
  {
    id: 'consciousness-roll',
    title: 'When to roll for consciousness',
    kind: 'unclear',
    rule: '/rules/wounds/#staying-conscious',
    book: 'The roll is called Average. Whether the wound’s own penalty applies, and whether later hits call for another, is not said.',
    choice: `Roll unmodified after each hit that does damage and leaves you Badly Wounded. Stamina may stand in for Strength if it is higher. When you come round, the ${BADLY} still applies.`,
    reason: `An Average roll has no modifier, and at ${BADLY} most people could hardly ever pass.`,
  },
  {
    id: 'death-clock',
    title: 'Counting the death clock',
    kind: 'unclear',
    rule: '/rules/wounds/#the-death-clock',
    book: `Death comes in as many rounds as the victim has Strength, and failed first aid is retried in ${count(RETRY_ROUNDS, 'round')}. Neither count has a starting point.`,
    choice: `The death clock starts with the round after the wound, and death comes at the end of the last round. A try at first aid in round 1 allows another in round ${1 + RETRY_ROUNDS}. Only success stops the clock, and fresh damage restarts it.`,
    reason: 'The victim gets every round promised, wherever in the order of turns the wound fell.',
  },
  {
    id: 'stun-damage',
    title: 'Stun on top of real wounds',
    kind: 'gap',
    rule: '/rules/wounds/#stun-damage',
    book: 'It does not mix stun with real damage. Stun heals only after waking, but it never says when someone stunned to 0 wakes up.',
    choice: `Keep stun and real damage apart. Their sum sets the penalty, and real damage alone decides dying. At 0 or less in all you are out for ${writeFormula(KNOCKOUT_ROUNDS)} rounds and wake on 1 hit point. Stun wears off at ${STUN_PER_HOUR} points an hour, with or without a doctor. Fists, light clubs and stun grenades can stun, and the game master rules on the rest.`,
    reason: 'Stun then hinders as a wound does and never kills, which is all that the book asks of it.',
  },
  {
    id: 'burning',
    title: 'How an engulfing fire is rolled',
    kind: 'unclear',
    rule: '/rules/hazards/#burning',
    book: 'Only the lesser fire is said to be rolled every round. Each die of the greater gives both damage and a location.',
    choice:
      'Any fire, great or small, is rolled every round. A burn does exactly what its die shows, with nothing for location or worn armour.',
    reason: 'The book says that the die is the damage, and the greater fire should not be the safer place to linger.',
  },
  {
    id: 'between-steps',
    title: 'Speeds and heights between the steps',
    kind: 'unclear',
    rule: '/rules/hazards/#falling',
    book: `Collisions go by ${COLLISION_STEP_KPH} kph and falls by ${FALL_STEP_METRES} m, with nothing about the remainder. Falls are said to cause “hits”.`,
    choice: 'Count whole steps only, so that less than one step does no harm. A hit here is a hit point.',
    reason: 'It gives the result of the book’s own example, and rounds for the victim as other rules do.',
  },
  {
    id: 'holding-breath',
    title: 'Holding your breath',
    kind: 'as-printed',
    rule: '/rules/hazards/#suffocation',
    book: `It charges ${SUFFOCATION_DAMAGE} damage for every round without air, and allows nothing for a held breath.`,
    choice: 'Lack of air does real damage, not stun, which starts when the game master says that the air has gone.',
    reason: 'The printed rate stands, and there is still room for a swimmer who took a breath first.',
  },
  {
    id: 'first-aid',
    title: 'What first aid does, and what it needs',
    kind: 'unclear',
    rule: '/rules/healing/#first-aid',
    book: 'Any medical skill may stabilise a patient. It does not say whether that heals, and the first aid kit has no stated effect.',
    choice:
      'Roll the better Medicine skill, with the medic’s own penalties. Success stabilises or wakes, and restores no hit points. A kit is not needed and adds nothing to the roll.',
    reason: 'The book’s example uses no kit and ends with a call for an ambulance.',
  },
  {
    id: 'hospital-rates',
    title: 'Two hospital rates for the Badly Wounded',
    kind: 'conflict',
    rule: '/rules/healing/#in-hospital',
    book: `A Badly Wounded patient needs ${SLOW} for each hit point, but one who has climbed there from a Potentially Fatal wound needs only ${AFTER_INTENSIVE_CARE_DAYS}.`,
    choice:
      'Both rates stand, the quicker as a benefit of intensive care. Each point goes at the rate of the level that you are on before you gain it.',
    reason:
      'Both are printed plainly, and a worse wound still never heals sooner than a lesser one, at any Strength that a new character can have.',
    houseRule: {
      id: 'slowRecovery',
      name: 'One hospital rate',
      effect: `Every Badly Wounded patient needs ${SLOW} for each hit point, even after intensive care.`,
    },
  },
  {
    id: 'medical-marvels',
    title: 'Surgery, stasis and the bill',
    kind: 'gap',
    rule: '/rules/healing/#in-hospital',
    book: 'It names surgery, stasis and rejuvenation tanks but gives them no rules or prices. Its sections jump from 4.1 to 4.3.',
    choice:
      'Hospital care needs no roll and has no listed price. Stasis halts dying, worsening and healing alike. We supply no section 4.2.',
    reason:
      'The healing rates already stand for this medicine, and the wound effects are probably the missing section.',
  },
  {
    id: 'outside-hospital',
    title: 'Far from a hospital',
    kind: 'gap',
    rule: '/rules/healing/#natural-healing',
    book: 'Flesh Wounds mend with minimal care and bad wounds worsen. The decline has no end, and a stabilised patient is not covered.',
    choice: `Flesh Wounds mend with no care at all. The stabilised also lose 1 hit point every ${count(DECLINE_DAYS, 'day')}, and any loss that leaves a patient on 0 or less starts the death clock. A medical unit counts as a hospital. A portable medical centre only halts the decline.`,
    reason: 'First aid is described as a way to reach a hospital alive, and the medical unit as what a hospital has.',
  },
];
