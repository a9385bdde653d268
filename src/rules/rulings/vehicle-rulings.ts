import { writeFormula } from '../../dice/formula.ts';
import { figure, signed } from '../../text/format.ts';
import { heavyWeapon } from '../vehicles/heavy-weapons.ts';
import { EXPLOSION_DAMAGE } from '../vehicles/mishap.ts';
import { VEHICLES, vehicleModel } from '../vehicles/models.ts';
import { VEHICLE_STATES } from '../vehicles/vehicle.ts';
import type { Ruling } from './ruling.ts';

const [, DAMAGED, BELOW_HALF] = VEHICLE_STATES;
const MISSILE = heavyWeapon('missile');
const SPEEDS = VEHICLES.map(({ speed }) => speed);

export const RULINGS: readonly Ruling[] = [
  {
    id: 'vehicle-list',
    title: 'Oddities in the vehicle list',
    kind: 'as-printed',
    rule: '/rules/vehicles/#common-vehicles',
    book: `Its text has speeds run from ${vehicleModel('wheeler').speed} to ${figure(vehicleModel('personal-jet').speed)} kph, and its list from ${Math.min(...SPEEDS)} to ${figure(Math.max(...SPEEDS))}. The commercial jet has two prices, and the cargo hovercraft outruns the personal one.`,
    choice:
      'The list stands. The commercial jet’s second price is for its armed military version, whose other figures are the same.',
    reason: 'The text is only giving examples, and the second price follows the note about military versions.',
  },
  {
    id: 'vehicle-thresholds',
    title: 'Exactly half, and the speed that is left',
    kind: 'unclear',
    rule: '/rules/vehicles/#vehicle-damage',
    book: 'Vehicle hit points are said to work as a character’s do, but have thresholds of their own. It is not clear what is rounded up, or which speed is later halved.',
    choice: `Exactly half is not below half, and hit points stop at 0. The speed that remains is rounded up, and is always a share of the undamaged top speed. The ${signed(BELOW_HALF.penalty)} replaces the ${signed(DAMAGED.penalty)}.`,
    reason:
      'The text contrasts going below half with reaching zero, and no example says otherwise. The rest follows personal wounds.',
  },
  {
    id: 'control-roll',
    title: 'One control roll',
    kind: 'unclear',
    rule: '/rules/vehicles/#control-rolls',
    book: 'Dropping below half calls for a roll with no modifiers. It does not cover later hits, a parked vehicle, or a hit that destroys outright.',
    choice:
      'Roll once, on first dropping below half while moving. A hit that goes straight to 0 skips the roll, and so does a collision, which has already stopped the vehicle.',
    reason: 'The roll is for keeping a moving vehicle on its course through the shock.',
  },
  {
    id: 'crash-occupants',
    title: 'Who takes a collision',
    kind: 'unclear',
    rule: '/rules/vehicles/#crashes',
    book: 'In a head-on collision the two totals are added, and those aboard suffer the damage as well. It does not say whether the sum is shared, or whether Body Strength protects people.',
    choice:
      'Each vehicle takes the whole sum less its own Body Strength. Each occupant takes the whole sum. Other impacts go by closing speed.',
    reason: 'It is the literal reading, though it makes even a slow crash deadly.',
    houseRule: {
      id: 'bodyShieldsOccupants',
      name: 'Bodywork protects occupants',
      effect: 'Anyone inside an enclosed vehicle takes its Body Strength off the damage of a collision.',
    },
  },
  {
    id: 'exploding-wrecks',
    title: 'An explosion does not cancel the crash',
    kind: 'gap',
    rule: '/rules/vehicles/#wrecks',
    book: `A wreck either crashes or explodes. The blast does only ${writeFormula(EXPLOSION_DAMAGE)}, far less than most crashes.`,
    choice:
      'A moving vehicle that explodes also crashes, and its occupants take both. A collision that caused the wreck is not rolled again.',
    reason: 'Otherwise the safest thing that could happen to a jet would be to blow up.',
  },
  {
    id: 'heavy-weapons',
    title: 'The rest of the heavy weapons',
    kind: 'gap',
    rule: '/rules/vehicles/#heavy-weapons',
    book: 'Only the heavy laser is worked out, and none has a price. Weapon fire against vehicles is taken to mean heavy weapons, and the skill’s description mentions only ground vehicles.',
    choice:
      'Every rifle doubles in the same way, but jams, overheats and reloads as it did before. Aircraft guns use the same skill. Any weapon may be fired at a vehicle, and it hurts nobody aboard unless aimed at them.',
    reason: 'It applies the one rule given to every case, and Body Strength already makes small arms nearly useless.',
  },
  {
    id: 'vehicle-missiles',
    title: 'How heavy a missile is',
    kind: 'unclear',
    rule: '/rules/vehicles/#missiles',
    book: `A missile is a heavier grenade with a range of ${MISSILE.range}. It does not say how much heavier, or whether that range is doubled.`,
    choice: `A vehicle’s missile does ${writeFormula(MISSILE.damage)}, has R ${MISSILE.range} and is used once. It keeps the grenade’s ${MISSILE.blast} m blast and its scatter.`,
    reason:
      'Doubling is defined for damage, range and ammunition. The range is given outright, and a blast radius is none of the three.',
  },
  {
    id: 'chases',
    title: 'Chases, dodging and repairs',
    kind: 'gap',
    rule: '/rules/vehicles/#chases',
    book: 'It has no rules for chases, evasive driving, repairs, sizes, seats or watercraft.',
    choice:
      'A chase is an opposed Drive or Pilot roll. A driver may dodge as a person does, spending points of that skill. The rest is for the game master.',
    reason: 'Both are existing rules put to an obvious use.',
  },
];
