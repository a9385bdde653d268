import type { RuleRef } from '../../dice/working.ts';
import { spelt } from '../../text/in-words.ts';
import { THROW_METRES_PER_STRENGTH } from '../character/feats.ts';
import { LADDERS } from '../character/levels.ts';
import { SKILLS, type SkillId } from '../character/skills.ts';
import { STAT_LEVELS, STAT_POINTS, STATS, type StatId, statById } from '../character/stats.ts';
import { writeHitPoints } from '../wounds/hit-points.ts';
import { entry, type GlossaryEntry } from './entry.ts';

const STAT_MEANINGS: Readonly<Record<StatId, string>> = {
  ag: 'deftness, speed and reactions. It also sets initiative, movement and dodging',
  in: 'brain power and schooling',
  pe: 'charm and social skill',
  st: 'fitness and endurance. It also sets hit points and the force of a blow',
};

/** A skill that is split into several is defined once, under the first. */
const SKILL_MEANINGS: Readonly<Partial<Record<SkillId, string>>> = {
  jumping: 'leaping, usually up to your Agility in metres',
  throwing: `hurling things, grenades included, usually up to ${THROW_METRES_PER_STRENGTH} metres for each point of Strength`,
  melee: 'fighting with a blade, a club or anything else in your hand',
  drive: 'handling one kind of land or water vehicle',
  'small-arms': 'shooting. Small Arms, Heavy Weapons and Starship Weapons are bought separately',
  hide: 'getting out of sight and staying there',
  'pilot-jet': 'flying aircraft. Jet, Helicopter and Interface are bought separately',
  ride: 'riding any animal',
  'starship-helmsman': 'flying a starship of any size, and dodging fire in one',
  stealth: 'moving unnoticed',
  'computer-operation': 'using, programming, mending and breaking into computers',
  demolition: 'putting explosives where they will do the most',
  electronics: 'wiring, hot-wiring and small repairs',
  technician: 'repairing one kind of transport',
  'first-aid': 'treating the hurt. First Aid must be bought before Surgery, which costs double',
  'navigation-planetary': 'finding the way. Planetary and Space are bought separately',
  science: 'one field of study, such as geology or xenobiology',
  streetwise: 'knowing the underworld and the local haunts',
  charisma: 'charm, looks and first impressions',
  bargain: 'haggling and making deals',
  bureaucracy: 'diplomacy and delicate negotiation',
  con: 'lying and fast talk',
  gambling: 'games of chance, and bluffing with the truth',
  leadership: 'getting your orders carried out',
  brawling: 'fighting with fists, feet and forehead',
  climb: 'scaling heights without falling off',
  stamina: 'keeping going through hardship, shock or drink',
  swim: 'staying afloat and getting somewhere',
};

const skillTerms = SKILLS.flatMap(({ id, name, stat, starting }) => {
  const meaning = SKILL_MEANINGS[id];
  const term = name.replace(/ \(.*/, '');
  const anchor: RuleRef = `/rules/skill-list/#${term.toLowerCase().replaceAll(' ', '-')}`;
  const kind = `${starting ? 'starting ' : ''}skill, under ${statById(stat).name},`;
  return meaning ? entry(term, anchor, `A ${kind} for ${meaning}.`) : [];
});

const [bought, raised] = LADDERS.bought;

export const CHARACTER_TERMS: readonly GlossaryEntry[] = [
  entry(
    'stat',
    '/rules/stats/#the-four-stats',
    `One of a character’s ${spelt(STATS.length)} basic abilities. A new character shares ${STAT_POINTS} points among them, from ${STAT_LEVELS.lowest} to ${STAT_LEVELS.highest} in each; ${STAT_LEVELS.average} is average.`,
    { forms: ['statistic', 'stat level'], marks: ['stat'] },
  ),
  ...STATS.map(({ id, name, short }) =>
    entry(name, `/rules/stats/#${name.toLowerCase()}`, `The stat for ${STAT_MEANINGS[id]}.`, { forms: [short] }),
  ),
  entry(
    'skill',
    '/rules/skills/',
    'Something that a character has learnt to do. Each belongs to one stat, and you must own it to roll it.',
    { marks: [] },
  ),
  entry(
    'skill level',
    '/rules/skills/#buying-skills',
    'How good you are at a skill, and the number to roll at or under. It begins equal to the skill’s stat.',
  ),
  entry(
    'skill point',
    '/rules/skills/#skill-points',
    `What skills are bought with. Each stat gives as many as its level, for its own skills. A new skill costs ${bought.points}, or ${raised.points} in all to have it a level higher.`,
  ),
  entry(
    'starting skill',
    '/rules/skills/#starting-skills',
    'A skill that everyone has for nothing, at the level of its stat.',
  ),
  entry(
    'specialty',
    '/rules/skills/#specialties',
    'One branch of a split skill, such as a single science or kind of vehicle. Each is bought as a skill of its own.',
    { marks: ['specialty', 'specialties'] },
  ),
  entry(
    'prerequisite',
    '/rules/skills/#prerequisites',
    'A skill that must be bought before another: First Aid before Surgery, and Jet before Interface.',
  ),
  entry(
    'custom skill',
    '/rules/skill-list/#custom-skills',
    'A skill of your own invention, bought at the usual price if the game master agrees.',
  ),
  entry(
    'character sheet',
    '/rules/character-sheet/',
    'The record of a character’s details, stats, skills, hit points and equipment.',
    { marks: [] },
  ),
  entry(
    'hit points',
    '/rules/hit-points/',
    `How much damage you can take, written as three numbers: full health, the point at which you are Badly Wounded, and the least that you can survive. Strength ${STAT_LEVELS.average} gives ${writeHitPoints(STAT_LEVELS.average)}. A vehicle has a single number.`,
    { forms: ['HP'], marks: ['hit point', 'HP'] },
  ),
  entry(
    'Small Arms',
    '/rules/skill-list/#fire',
    'The branch of the Fire skill for pistols, rifles and other hand-held projectile weapons.',
  ),
  entry(
    'Starship Weapons',
    '/rules/skill-list/#fire',
    'The branch of the Fire skill for a ship’s lasers, cannon and missiles.',
  ),
  entry(
    'Interface',
    '/rules/skill-list/#pilot',
    'The branch of the Pilot skill that, with Jet, lets a helmsman fly a starship in an atmosphere.',
  ),
  entry(
    'Surgery',
    '/rules/skill-list/#medicine',
    'The doctor’s branch of the Medicine skill. It costs double, and needs First Aid first.',
  ),
  ...skillTerms,
];
