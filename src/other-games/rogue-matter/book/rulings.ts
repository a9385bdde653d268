import { rulings } from '../../rulings.ts';
import { KNOWN_BRAKING, OVERSTEER_CAP } from '../rules/control.ts';
import { GUN_OPTIONS, POINTS_A_BULLET } from '../rules/guns.ts';
import { KPH_A_METRE, SCALE, TIGHTEST_RADIUS } from '../rules/movement.ts';
import { METRES_A_QUARTER_FLIP } from '../rules/skids.ts';

export const RULINGS = rulings({
  sightings: {
    title: 'How many sightings?',
    book: 'Its astronomer joins up four observations, but its timeline describes three.',
    choice: 'We tell the three, and give no count.',
    reason: 'The draft still has notes to itself here, and a fourth would be our invention.',
  },
  scale: {
    title: 'Distance and scale',
    book: `Its table of distances is lost. It sets a centimetre at ${SCALE.stated} m, yet its examples move a centimetre for every ${KPH_A_METRE} km/h, which fits ${SCALE.examples} m.`,
    choice: `A metre for every ${KPH_A_METRE} km/h, at the stated scale. The plotter offers the other scale too.`,
    reason:
      'That is close to the true distance, and the author admits that his diagram shows a car going twice as fast as he meant.',
  },
  braking: {
    title: 'Does braking need a roll?',
    book: `It says that lessening the danger is free, and then its example rolls to brake by ${KNOWN_BRAKING.by} km/h.`,
    choice:
      'Roll for any change of speed, using the speed before the change. Swapping from one side to the other is a new bend. Only easing a bend is free.',
    reason: 'The example and the order of play both make a change of speed a cause to roll.',
  },
  radius: {
    title: 'The tightest circle',
    book: `A radius must be more than ${TIGHTEST_RADIUS} m, but recovery from a spin uses exactly that.`,
    choice: `${TIGHTEST_RADIUS} m is allowed.`,
    reason: 'The control table must have had an entry for it.',
  },
  loss: {
    title: 'The second roll',
    book: 'It does not name the die, or say how to round, or whether the roll after oversteer has the same additions.',
    choice: `Percentile dice, with the speed before any change, rounded down. Oversteer uses the same additions before its limit of ${OVERSTEER_CAP}.`,
    reason: 'The other driving rolls are percentile, and that limit needs a die that can pass it.',
  },
  rollover: {
    title: 'Flips, and how they end',
    book: 'Its example flips the car a quarter for every 2 cm, and says only that a car never stays on its side.',
    choice: `A quarter for every ${METRES_A_QUARTER_FLIP} m. In any skid the car moves first and slows afterwards. It settles on the nearer of wheels and roof, and carries on over if it stops exactly between.`,
    reason: 'This gives the result of the book’s example at either scale.',
  },
  firing: {
    title: 'Once a sector, or once a turn?',
    book: 'The introduction allows one shot a turn, and the combat chapter one a sector.',
    choice: 'Once a turn.',
    reason: 'Rates of fire are given by the second, which is one turn.',
  },
  hits: {
    title: 'No roll to hit',
    book: 'It describes a percentile roll, then says that for now there is none and counts hits out of ten bullets. It does not say which number a gunner multiplies.',
    choice:
      'No roll. Take the percentage of however many rounds were fired, rounded down. A gunner multiplies the chance, to 100% at most.',
    reason:
      'Counting hits is the rule that it calls current, and multiplying the difficulty would make a gunner miss every time.',
  },
  wear: {
    title: 'Wear left over',
    book: 'Its example removes each layer exactly, so it never shows what becomes of spare damage.',
    choice: 'It counts against the next layer.',
    reason: 'All damage that strikes the armour is said to wear it.',
  },
  cars: {
    title: 'Which car is thinly armoured?',
    book: 'Its overview says the fast one. The entries give that car moderate armour, and the average car almost none.',
    choice: 'We follow the entries.',
    reason: 'They are the more detailed.',
  },
  bullets: {
    title: 'Damage from one bullet',
    book: `One passage says 1 point, and another ${POINTS_A_BULLET} times a multiplier. It then rates a light gun at up to 20 a burst, and a medium gun at only 15.`,
    choice: `${POINTS_A_BULLET} times the multiplier.`,
    reason: 'That fits the light gun, and both of its counts of the bullets that a person can take.',
  },
  table: {
    title: 'Reading the gun table',
    book: 'The column of model names is headed “Ini.”, sizes have no unit, their codes have no key, and the sentence on rapid fire breaks off at “50”.',
    choice: `The column is not initiative, and sizes are centimetres. Rapid fire is half as fast again: ${GUN_OPTIONS.find(({ id }) => id === 'R')?.rate} rounds a second.`,
    reason: 'The table gives that rate, and several sentences of the draft stop just where a per cent sign would be.',
  },
  injuries: {
    title: 'Two broken sentences',
    book: 'The minor injury keeps only its number and a mention of Stamina. The optional rule stops before it says what a low roll does.',
    choice:
      'The game master decides what a minor injury affects, and for how long. A low roll makes an injury permanent, and a character who was only knocked out does not roll.',
    reason: 'Permanence is what the roll is said to test. Nothing shows what the minor injury was meant to be.',
  },
});
