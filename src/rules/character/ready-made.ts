import { BLANK_CHARACTER, type Character, kit, type Possession, type SkillChoice, spend } from './character.ts';
import { EXAMPLE_CHARACTER } from './example.ts';
import type { SkillId } from './skills.ts';

const special = (skill: SkillId, specialty: string, points = 1): SkillChoice => ({ skill, specialty, points });

const licensed = (item: string): Possession => ({ item, quantity: 1, licensed: true });

/** One character of this site's own for each career that the book suggests. All are legal under the standard rules. */
export const READY_MADE: readonly Character[] = [
  {
    name: 'Dara Okonkwo',
    career: 'Cop',
    gender: 'Woman',
    age: '41',
    description: 'Grey at the temples, in a dock patrol coat one size too big.',
    personality: 'Remembers every face and forgives about half of them. Would sooner talk for an hour than draw.',
    stats: { ag: 5, in: 5, pe: 6, st: 5 },
    skills: [
      ...spend({ 'small-arms': 3, melee: 1, streetwise: 3, 'first-aid': 1, 'computer-operation': 1 }),
      ...spend({ charisma: 1, bureaucracy: 3, leadership: 1, con: 1, brawling: 2, stamina: 3 }),
      special('drive', 'Wheeler'),
    ],
    equipment: [licensed('slug-pistol'), ...kit('club', 'comlink', 'flashlight', 'first-aid-kit')],
  },
  EXAMPLE_CHARACTER,
  {
    name: 'Pavel Rask',
    career: 'Trooper',
    gender: 'Man',
    age: '23',
    description: 'Raw-boned and sunburnt, with a colony haircut.',
    personality: 'Enlisted to get off a mining moon, and writes home weekly. Volunteers before he hears what for.',
    stats: { ag: 6, in: 4, pe: 4, st: 7 },
    skills: [
      ...spend({ 'small-arms': 3, 'heavy-weapons': 1, throwing: 1, 'navigation-planetary': 1, 'first-aid': 1 }),
      ...spend({ demolition: 1, charisma: 2, gambling: 1, bargain: 1, brawling: 2, climb: 1, stamina: 3, swim: 1 }),
      special('drive', 'Truck'),
      special('technician', 'Wheeler'),
    ],
    equipment: [licensed('slug-rifle'), ...kit('knife', 'helmet', 'gas-mask', 'rations')],
  },
  {
    name: 'Oduya Bell',
    career: 'Marine',
    gender: 'Woman',
    age: '34',
    description: 'Broad and unhurried, with a helmet seal’s scar along her jaw.',
    personality:
      'First through the airlock and last to leave. Counts her people twice, aloud, and hates to be thanked.',
    stats: { ag: 6, in: 4, pe: 4, st: 7 },
    skills: [
      ...spend({ 'small-arms': 3, melee: 2, 'starship-weapons': 1, demolition: 3, 'first-aid': 1, leadership: 3 }),
      ...spend({ charisma: 1, brawling: 2, climb: 2, stamina: 3 }),
    ],
    equipment: [
      licensed('laser-rifle'),
      ...kit('knife', 'helmet', 'left-arm-protector', 'right-arm-protector', 'space-suit'),
    ],
  },
  {
    name: 'Lucan Achterberg',
    career: 'Executive',
    gender: 'Man',
    age: '52',
    description: 'Silver-haired, and dressed for a warmer planet than this one.',
    personality: 'Has never raised his voice or paid the asking price. Secretly thrilled whenever a plan goes wrong.',
    stats: { ag: 4, in: 6, pe: 7, st: 4 },
    skills: [
      ...spend({ 'pilot-jet': 1, 'small-arms': 1, ride: 1, 'computer-operation': 3, streetwise: 1 }),
      ...spend({ 'navigation-space': 1, bargain: 3, charisma: 1, bureaucracy: 1, leadership: 1, con: 1 }),
      ...spend({ swim: 3, stamina: 1 }),
      special('drive', 'Wheeler'),
      special('science', 'Geology'),
    ],
    equipment: [licensed('laser-pistol'), ...kit('comphone', 'orbital-uplink')],
  },
  {
    name: 'Tomas Quill',
    career: 'Pirate',
    gender: 'Man',
    age: '30',
    description: 'Lanky and grinning, in a flight suit with another man’s name on it.',
    personality: 'Flies like a saint and lies for practice. Owes money in three systems and means to pay, in a way.',
    stats: { ag: 6, in: 5, pe: 6, st: 4 },
    skills: [
      ...spend({ 'starship-helmsman': 3, 'pilot-jet': 1, 'pilot-interface': 1, 'small-arms': 1 }),
      ...spend({ 'navigation-space': 3, streetwise: 1, con: 3, gambling: 1, charisma: 1, bargain: 1 }),
      ...spend({ brawling: 2, climb: 1, stamina: 1 }),
      special('technician', 'Starship'),
    ],
    equipment: kit('plasma-pistol', 'knife', 'flight-suit', 'comlink', 'technical-kit'),
  },
  {
    name: 'Sefa Marchetti',
    career: 'Bounty hunter',
    gender: 'Non-binary',
    age: '38',
    description: 'Weathered and still, with a long coat and a longer rifle case.',
    personality:
      'Can wait nine days on a roof without complaint. Brings them in alive, and buys them dinner on the way.',
    stats: { ag: 7, in: 5, pe: 3, st: 6 },
    skills: [
      ...spend({ 'small-arms': 3, stealth: 1, hide: 1, 'starship-helmsman': 1, streetwise: 3 }),
      ...spend({ 'navigation-planetary': 1, 'first-aid': 1, bargain: 3, brawling: 2, climb: 1, stamina: 3 }),
      special('drive', 'Bike'),
    ],
    equipment: [licensed('slug-rifle'), ...kit('club', 'rifle-scope', 'binoculars', 'rope', 'comphone')],
  },
  {
    name: 'Yun Halloran',
    career: 'Doctor',
    gender: 'Man',
    age: '46',
    description: 'Stooped and sleepless, with very clean hands.',
    personality:
      'Rude to the healthy and endlessly gentle with the hurt. Left a colony in a hurry and will not say why.',
    stats: { ag: 5, in: 7, pe: 5, st: 4 },
    skills: [
      ...spend({ melee: 1, hide: 1, 'pilot-helicopter': 1, 'small-arms': 1, 'first-aid': 3, surgery: 2 }),
      ...spend({ 'computer-operation': 1, bureaucracy: 3, leadership: 1, gambling: 1, stamina: 3, swim: 1 }),
      special('drive', 'Hovercraft'),
      special('science', 'Xenobiology'),
    ],
    equipment: kit('knife', 'first-aid-kit', 'medical-centre', 'comphone', 'cold-weather-clothes'),
  },
].map((details) => ({ ...BLANK_CHARACTER, ...details }));

export const readyMadeFor = (career: string | undefined): Character | undefined =>
  READY_MADE.find((made) => made.career === career);
