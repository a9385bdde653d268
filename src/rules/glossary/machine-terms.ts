import { writeFormula } from '../../dice/formula.ts';
import { figure, list, signed } from '../../text/format.ts';
import { inMillions, spelt } from '../../text/in-words.ts';
import { CRITICAL_DIE } from '../starships/critical-table.ts';
import { COST_PER_ARMOUR } from '../starships/design.ts';
import { SENSOR_RANGE } from '../starships/detection.ts';
import { STRONGEST_CURRENT, TOP_SPEED } from '../starships/drive.ts';
import { FACINGS } from '../starships/facings.ts';
import { CRITICAL_OVER } from '../starships/penetration.ts';
import { COUNTERMEASURES } from '../starships/ship-defence.ts';
import { ROCKETS_PER_SHOT } from '../starships/ship-weapons.ts';
import { ACCELERATION, LENGTH, TONS_PER_METRE } from '../starships/size.ts';
import { BATTERED_PENALTY } from '../starships/vessel.ts';
import { HEAVY_FACTOR } from '../vehicles/heavy-weapons.ts';
import { entry, type GlossaryEntry } from './entry.ts';

export const MACHINE_TERMS: readonly GlossaryEntry[] = [
  entry('wheeler', '/rules/vehicles/#common-vehicles', 'A car. A heavy wheeler is a truck.'),
  entry('helicraft', '/rules/vehicles/#common-vehicles', 'A helicopter, flown with Pilot (Helicopter).'),
  entry(
    'jetcraft',
    '/rules/vehicles/#common-vehicles',
    'A jet aircraft. All of them can take off and land vertically.',
    { forms: ['VTOL'] },
  ),
  entry(
    'Body Strength',
    '/rules/vehicles/#vehicle-statistics',
    'A vehicle’s sturdiness, which comes off the damage of every hit before any reaches its hit points.',
    { forms: ['Body'], marks: ['body strength'] },
  ),
  entry(
    'control roll',
    '/rules/vehicles/#control-rolls',
    'An unmodified Drive or Pilot roll, made when a moving vehicle drops below half of its hit points. A failure is a crash.',
  ),
  entry(
    'heavy weapon',
    '/rules/vehicles/#heavy-weapons',
    `A mounted gun with ${HEAVY_FACTOR} times the dice, DV, range and ammo of the matching rifle, or a missile. It is used with Fire (Heavy Weapons).`,
  ),
  entry(
    'speed',
    '/rules/vehicles/#vehicle-statistics',
    'For a vehicle, the most that it can do in kph. For a starship, its acceleration.',
    { marks: [] },
  ),
  entry(
    'starship',
    '/rules/starships/',
    `A spacecraft from ${LENGTH.shortest} to ${LENGTH.longest} m long, or up to ${LENGTH.longestCivilian} m for a civilian. Its length decides most of its figures.`,
    { marks: [] },
  ),
  entry(
    'acceleration',
    '/rules/starships/#speed-and-the-ion-drive',
    `The speed that a starship can gain in one round: ${figure(ACCELERATION.base)} kph, and more for a long ship. None may pass ${inMillions(TOP_SPEED)} kph.`,
    { marks: [] },
  ),
  entry(
    'ion drive',
    '/rules/starships/#speed-and-the-ion-drive',
    'The engine of every starship. It scoops up matter, and thrusts with a stream of ions.',
  ),
  entry(
    'boom',
    '/rules/starships/#speed-and-the-ion-drive',
    'The long spar that holds a starship’s engine away from its hull. It is not counted in the ship’s length.',
  ),
  entry(
    'system current',
    '/rules/starships/#speed-and-the-ion-drive',
    `A stream of energy from a disturbed star. A ship that catches one gains up to ${STRONGEST_CURRENT}% in acceleration.`,
  ),
  entry(
    'streamlining',
    '/rules/starships/#landing-and-docking',
    `The shape that a starship needs to enter an atmosphere. It must also be ${LENGTH.longestLanding} m long or less.`,
    { marks: ['streamlining', 'streamlined'] },
  ),
  entry(
    'facing',
    '/rules/starships/#the-six-facings',
    `One of a starship’s ${spelt(FACINGS.length)} sides: ${list(FACINGS.map(({ id }) => id))}. Each has its own armour and weapons.`,
    { marks: ['facings'] },
  ),
  entry('fore', '/rules/starships/#the-six-facings', 'The front of a ship.'),
  entry('aft', '/rules/starships/#the-six-facings', 'The rear of a ship, toward the engine.'),
  entry('port', '/rules/starships/#the-six-facings', 'A ship’s left side, as you face forward.', {
    forms: ['portside'],
    marks: ['portside', 'port side'],
  }),
  entry('starboard', '/rules/starships/#the-six-facings', 'A ship’s right side, as you face forward.'),
  entry(
    'armour',
    '/rules/starship-design/#step-3-armour',
    `On a starship, points that come off the damage of each hit on one facing. They cost ${figure(COST_PER_ARMOUR)} credits each, up to an allowance set by length.`,
    { forms: ['armour allowance'], marks: ['armour allowance', 'armour point'] },
  ),
  entry(
    'hull',
    '/rules/starship-design/#step-4-hull',
    `A starship’s hit points. Below half, all of its rolls are at ${signed(BATTERED_PENALTY)}; at 0 it breaks up or explodes.`,
    { forms: ['hull points'], marks: ['hull point', 'hull damage'] },
  ),
  entry(
    'cargo space',
    '/rules/starship-design/#step-6-cargo-space',
    `What a starship can carry: ${TONS_PER_METRE} tons for each metre of length, less the room that its weapons take.`,
  ),
  entry(
    'helmsman',
    '/rules/starship-combat/#dodging',
    'Whoever is flying a starship, with the Starship Helmsman skill.',
  ),
  entry(
    'scanner',
    '/rules/starship-combat/#detection',
    `A ship’s sensors. They show another vessel as a blip at ${inMillions(SENSOR_RANGE.detect)} km, and identify it at ${inMillions(SENSOR_RANGE.scan)} km.`,
    { forms: ['sensor'], marks: ['scanner'] },
  ),
  entry(
    'critical hit',
    '/rules/starship-combat/#critical-hits',
    `A hit that puts more than ${CRITICAL_OVER} damage through a starship’s armour. Roll ${writeFormula(CRITICAL_DIE)}, modified by the facing, to see what breaks.`,
    { forms: ['critical'], marks: ['critical hit'] },
  ),
  entry(
    'rapid fire cannon',
    '/rules/starship-weapons/#rapid-fire-cannon',
    `A ship’s gun that looses ${spelt(ROCKETS_PER_SHOT)} small rockets with each shot. It is best against targets with little armour.`,
    { forms: ['RFC'] },
  ),
  entry(
    'one-shot missile',
    '/rules/starship-weapons/#one-shot-missile',
    'An unguided missile that crosses one range level a round. The farther it flies, the easier it is to dodge.',
  ),
  entry(
    'guided missile',
    '/rules/starship-weapons/#guided-missile',
    'A missile that follows its target, and can be stopped only by countermeasures.',
  ),
  entry(
    'armour-piercing missile',
    '/rules/starship-weapons/#armour-piercing-missile',
    'An unguided missile against which armour counts for half.',
  ),
  entry(
    'countermeasures',
    '/rules/starship-combat/#countermeasures',
    `Electronic decoys for guided missiles. They work on a roll of ${COUNTERMEASURES.base} or less, ${signed(COUNTERMEASURES.perLevel)} for each range level that the missile crosses.`,
    { forms: ['decoy'] },
  ),
  entry(
    'antimatter warhead',
    '/rules/starship-weapons/#antimatter-warhead',
    'The deadliest and most illegal weapon known, able to destroy a moon. Only the military may own even the casing.',
    { forms: ['anti-matter warhead'] },
  ),
  entry(
    'first aid kit',
    '/reference/equipment/#medical-gear',
    'Supplies for treating a wound in the field. It gives no bonus, and first aid can be tried without one.',
  ),
  entry('comlink', '/reference/equipment/#communications', 'A basic personal radio. Every helmet has one.'),
  entry('comphone', '/reference/equipment/#communications', 'A personal phone that reaches anywhere on one world.'),
];
