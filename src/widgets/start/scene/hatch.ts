import { type Term, totalOf } from '../../../dice/working.ts';
import { skillName, usableLevel } from '../../../rules/character/levels.ts';
import type { SkillId } from '../../../rules/character/skills.ts';
import { type DifficultyId, difficulty, difficultyTerm } from '../../../rules/core/difficulty.ts';
import { levelTerm, SKILL_DIE, skillRoll, successChance } from '../../../rules/core/skill-roll.ts';
import { describeSkillRoll } from '../../dice/describe-skill-roll.ts';
import type { Beat, Move, Player } from './beat.ts';
import { standoff } from './standoff.ts';

/** Why each ready-made character is aboard, by career. */
const ERRANDS: Readonly<Record<string, string>> = {
  Cop: 'You are taking your first leave in six years, and had promised yourself that nothing would happen on it.',
  Robber: 'You paid in cash, under a name that you had only just thought of.',
  Trooper: 'You are on your way to a new posting, with half a letter to your mother under the pillow.',
  Marine: 'You are going to see the family of someone whom you did not bring back.',
  Executive: 'The liner was full, and the contract will not wait. You have been very brave about the food.',
  Pirate: 'You are between ships, and it is a novelty to be aboard one by invitation.',
  'Bounty hunter': 'The man you want went through to Proxima a month ago, and thinks that he is safe.',
  Doctor: 'You asked for a berth on whatever was leaving soonest.',
};

interface Way {
  /** Without one, it is a plain Strength roll. */
  readonly skill?: SkillId;
  readonly name: string;
  readonly difficulty: DifficultyId;
  readonly pass: string;
  readonly fail: string;
}

const WAYS: readonly Way[] = [
  {
    skill: 'electronics',
    name: 'Hot-wire the lock',
    difficulty: 'quite-easy',
    pass: 'Behind the panel is a nest of old repairs. You find the one wire that matters, and the hatch slides back with a sigh.',
    fail: 'You cross the wrong pair. The hatch opens, and so does every other hatch on the deck, each with its own klaxon.',
  },
  {
    skill: 'computer-operation',
    name: 'Talk the ship’s computer round',
    difficulty: 'quite-easy',
    pass: 'You persuade the computer that the hatch is overdue for an inspection. It unlocks without a sound.',
    fail: 'The computer gives in at the third attempt, and announces the fact in a bright, carrying voice to the whole hold.',
  },
  {
    skill: 'climb',
    name: 'Climb round by the cable shaft',
    difficulty: 'quite-easy',
    pass: 'The shaft is black, and so cold that the rungs stick to your palms. You go up, over and down, and land as softly as dust.',
    fail: 'You are nearly through when a bracket gives. You arrive in the hold on your back, unhurt, followed by a good deal of the shaft.',
  },
  {
    name: 'Force the hand crank',
    difficulty: 'average',
    pass: 'You set your feet and heave. The crank turns, a tooth at a time, until there is a gap that you can slip through.',
    fail: 'You heave until you see colours. Wren adds her weight, and the hatch goes all at once, with a shriek that they must have heard on Pluto.',
  },
];

function opening({ hero, rules }: Player, { skill }: Way): Term | undefined {
  const level = skill ? usableLevel(hero, skill, rules) : hero.stats.st;
  return level === undefined ? undefined : levelTerm(level, skill ? skillName({ skill }) : 'Strength');
}

function attempt(player: Player, way: Way): Move | [] {
  const level = opening(player, way);
  if (!level) return [];
  const sum = { label: 'Target', terms: [level, difficultyTerm(difficulty(way.difficulty).usual)] };
  return {
    id: way.skill ?? 'strength',
    name: way.name,
    note: `${level.label} ${level.value}`,
    odds: { of: 'Chance of success', chance: successChance(totalOf(sum.terms)), sum },
    rule: (dice) => {
      const roll = skillRoll(sum.terms, dice, level.label);
      const told = [roll.success ? way.pass : way.fail];
      return { verdict: describeSkillRoll(roll), sums: [sum], told, next: standoff(player, roll.success) };
    },
  };
}

/** The start of the scene, and a skill roll. */
export const hatch = (player: Player): Beat => ({
  chapter: {
    title: 'The hatch',
    story: [
      `You are the only passenger on the Second Thaw, a small trader two days short of the Proxima wormhole, with a hold full of medicine for the colonies. ${ERRANDS[player.hero.career]}`,
      'At three in the morning, ship’s time, something takes hold of the hull. You feel it in your teeth. Then your door opens on Wren, the apprentice, in a jumper and one boot.',
      '“Jackers,” she whispers. Pirates. “They’ve shut the crew in on the flight deck. Captain Maro went down to the hold to reason with them, and now the hatch is locked and she isn’t answering.”',
      'Your gear is in the ship’s locker, and the captain has the key. You pick up the rubber-cased torch from beside the bunk, and follow Wren aft. The hatch is shut, and furred with frost.',
    ],
  },
  lesson: `When you try something that might fail, you make a skill roll. Your character has a level in each skill that they know, and the game master adds a little for an easy job or takes some off for a hard one. That gives your target. Roll a ${SKILL_DIE.sides}-sided die, and you succeed if it shows the target or less. Low is good!`,
  question: 'How do you get in?',
  moves: WAYS.flatMap((way) => attempt(player, way)),
});
