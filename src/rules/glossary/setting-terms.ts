import { figure } from '../../text/format.ts';
import { inMillions, spelt } from '../../text/in-words.ts';
import { LEAST_COLONY_MONTHS } from '../setting/colonies.ts';
import { writeHeading } from '../setting/heading.ts';
import { FOUNDING_AGENCIES, GUNBOAT_TROOPERS } from '../setting/navy.ts';
import { MOST_TO_QUALIFY, SHIP_LICENCE } from '../setting/ownership.ts';
import { SIGNAL_MILES_A_MINUTE } from '../setting/signals.ts';
import {
  LIFEPOD_DAYS,
  SATSTATION_CREW,
  SATSTATION_WIDTH,
  STELLARSTATION_WIDTH,
  STOP_OVER_WIDTH,
} from '../setting/stations.ts';
import { YEARS } from '../setting/timeline.ts';
import { crossingHours, PER_LIGHT_YEAR, PROXIMA_LIGHT_YEARS } from '../setting/wormholes.ts';
import { entry, type GlossaryEntry } from './entry.ts';

export const SETTING_TERMS: readonly GlossaryEntry[] = [
  entry(
    'time of Lazarus',
    '/setting/timeline/#the-time-of-lazarus',
    `The revival that followed the ice age of ${YEARS.iceAge}, when the hope of new worlds brought a despairing humanity back to life.`,
  ),
  entry(
    'ISECA',
    '/setting/iseca/',
    `The government of the settled systems, formed in ${YEARS.isecaFounded} from Earth’s ${spelt(FOUNDING_AGENCIES)} largest space agencies. It sits on the Moon.`,
    { forms: ['Sol government'] },
  ),
  entry(
    'Advisory Council',
    '/setting/iseca/#the-advisory-council',
    'The body that runs ISECA: a deciding member from each founding agency, with the heads of its departments.',
  ),
  entry(
    'President',
    '/setting/iseca/#the-president',
    'The head of ISECA and of the Navy’s chain of command, though more the Council’s public voice than its master.',
  ),
  entry(
    'settled systems',
    '/setting/iseca/',
    'Every star system where people live, joined by wormholes and governed by ISECA.',
  ),
  entry('Sol', '/setting/timeline/', 'Earth’s sun, and the system around it.'),
  entry(
    'Proxima Centauri',
    '/setting/wormholes/#making-the-hop',
    `The first star reached by wormhole: ${PROXIMA_LIGHT_YEARS} light years from Sol, or ${figure(crossingHours(PROXIMA_LIGHT_YEARS))} hours through the hole.`,
    { forms: ['Proxima'] },
  ),
  entry(
    'Navy',
    '/setting/navy/',
    'ISECA’s fleet, which polices the colonies and their traffic. It has many ships, and is slow to arrive.',
  ),
  entry(
    'Military',
    '/setting/iseca/#the-armed-services',
    'ISECA’s other armed service. Like the Navy, it needs approval to act unless an attack forces its hand.',
    { marks: [] },
  ),
  entry(
    'gunboat',
    '/setting/navy/#the-fleet',
    `The Navy’s lighter, more agile ship, for dogfights and boarding, with room for ${GUNBOAT_TROOPERS} troopers.`,
    { forms: ['gunship'] },
  ),
  entry('Fleet Admiral', '/setting/navy/#ranks', 'The officer who commands one of the Navy’s fleets.'),
  entry('System Admiral', '/setting/navy/#ranks', 'The officer who directs the Navy’s movements in one star system.'),
  entry(
    'Planetary Commodore',
    '/setting/navy/#ranks',
    'The officer who answers for the Navy’s ships around one settled planet.',
  ),
  entry(
    'Executive Officer',
    '/setting/navy/#ranks',
    'The second in command of a Navy ship, with the rank of Commander.',
  ),
  entry(
    'wormhole',
    '/setting/wormholes/',
    `An artificial tunnel between two star systems. A ship crosses it at ${PER_LIGHT_YEAR.crossingHours} hours to the light year.`,
  ),
  entry(
    'Hawkins Hop',
    '/setting/wormholes/#making-the-hop',
    'Traders’ slang for a trip through a wormhole, after the physicist Stephen Hawking.',
  ),
  entry('transition', '/setting/wormholes/#making-the-hop', 'The official word for entering a wormhole.', {
    marks: [],
  }),
  entry(
    'anchor',
    '/setting/wormholes/#the-anchors',
    `The huge crewed satellite at each mouth of a wormhole, which holds it open and controls its traffic. If one fails, the hole collapses within ${spelt(PER_LIGHT_YEAR.collapseHours, 'hour')} for each light year of its length.`,
    { forms: ['tachyon pulser'] },
  ),
  entry(
    'beam projector',
    '/setting/wormholes/#opening-a-hole',
    'The machine that opens a wormhole with a beam of electrons and tachyons. No ship can open its own.',
  ),
  entry(
    'tachyon',
    '/setting/stations-and-signals/#signals',
    `A particle that outruns light. Tachyons open wormholes, and carry signals at about ${inMillions(SIGNAL_MILES_A_MINUTE)} miles a minute.`,
  ),
  entry(
    'light year',
    '/setting/wormholes/#making-the-hop',
    `The distance that light covers in a year, and the measure of a wormhole. Inside a hole, each takes ${PER_LIGHT_YEAR.crossingHours} hours to cross.`,
    { forms: ['ly'], marks: ['light year'] },
  ),
  entry(
    'stellarcartography',
    '/setting/colonies/#seven-steps-to-a-colony',
    'The mapping of stars. Its teams choose where a new wormhole will lead, and aim it.',
    { forms: ['stellarcartographer'] },
  ),
  entry(
    'colony',
    '/setting/colonies/#seven-steps-to-a-colony',
    `A large community that lives off a new world. Approving one takes at least ${LEAST_COLONY_MONTHS} months of study.`,
    { marks: [] },
  ),
  entry(
    'Research Facility',
    '/setting/colonies/#research-facilities',
    'A government station on a planet or moon unfit for a colony, which looks for anything of use to science or industry.',
    { marks: ['Research Facility', 'Research Facilities'] },
  ),
  entry(
    'Industrial Settlement',
    '/setting/colonies/#industrial-settlements',
    'A complex of hundreds of workers, built to extract what a Research Facility has found.',
  ),
  entry(
    'xenoecologist',
    '/setting/colonies/#industrial-settlements',
    'A scientist of alien environments, who limits how much industry may take from a world.',
  ),
  entry(
    'independent trader',
    '/setting/space-travel/#who-is-out-there',
    'A private shipowner who lives by carrying goods among the colonies.',
  ),
  entry(
    'artificial gravity',
    '/setting/space-travel/#life-aboard',
    'Magnetic pulses that give everything aboard a ship the weight it would have on Earth.',
  ),
  entry(
    'life support',
    '/setting/space-travel/#life-aboard',
    'The separate systems that see to a ship’s air, light and waste.',
  ),
  entry(
    'navigation array',
    '/setting/space-travel/#life-aboard',
    'The equipment that plots a ship’s course from its position relative to the centre of the system.',
  ),
  entry(
    'heading',
    '/setting/space-travel/#headings',
    `A ship’s direction as two angles, horizontal and then vertical, such as ${writeHeading({ turn: 256, climb: 75 })}.`,
    { marks: [] },
  ),
  entry(
    'Jacker',
    '/setting/outlaws/#jackers',
    'A space pirate, who boards ships and strips them of cargo, people and anything else.',
  ),
  entry(
    'Stellarstation',
    '/setting/stations-and-signals/#stellarstations',
    `An armed orbital port, almost ${figure(STELLARSTATION_WIDTH)} m wide, over a major colony or industrial settlement.`,
  ),
  entry(
    'satstation',
    '/setting/stations-and-signals/#satstations',
    `A small station, almost ${SATSTATION_WIDTH} m wide with a crew of ${SATSTATION_CREW.least} or ${SATSTATION_CREW.most}, over an outpost. Only small ships may dock.`,
  ),
  entry(
    'stop-over station',
    '/setting/stations-and-signals/#stop-over-stations',
    `Our name for a station about ${figure(STOP_OVER_WIDTH)} m wide that stands in open space, often at a busy wormhole.`,
  ),
  entry(
    'lifepod',
    '/setting/stations-and-signals/#lifepods',
    `An escape capsule. The smallest keeps one person alive for ${LIFEPOD_DAYS.single.least} or ${LIFEPOD_DAYS.single.most} days, and a shared one lasts ${LIFEPOD_DAYS.group.least} or more.`,
    { forms: ['lifeboat'] },
  ),
  entry(
    'credit',
    '/setting/owning-a-ship/#money',
    'The money of the settled systems. Formally it is the Interstellar Monetary Unit or IMU, and in slang a cred or an EMU.',
    { forms: ['cred', 'cr', 'IMU', 'EMU', 'Interstellar Monetary Unit'], marks: ['credits', 'cred', 'IMU', 'EMU'] },
  ),
  entry(
    'starship licence',
    '/setting/owning-a-ship/#the-licence',
    `The permit to own and fly a starship. It takes ${SHIP_LICENCE.courseWeeks} weeks and up to ${figure(MOST_TO_QUALIFY)} credits to earn, and ${SHIP_LICENCE.screeningFee} a year to keep.`,
  ),
];
