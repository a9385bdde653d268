import { term } from '../../../dice/working.ts';
import { skillName, usableLevel } from '../../../rules/character/levels.ts';
import type { SkillId } from '../../../rules/character/skills.ts';
import { STAT_LEVELS } from '../../../rules/character/stats.ts';
import { difficulty } from '../../../rules/core/difficulty.ts';
import { OPPOSED_DIE, opposedRoll, winChance } from '../../../rules/core/opposed-roll.ts';
import { levelTerm } from '../../../rules/core/skill-roll.ts';
import { signed } from '../../../text/format.ts';
import type { Beat, Move, Player } from './beat.ts';
import { fight } from './fight.ts';

const SURPRISE = difficulty('quite-easy').usual;

interface Ploy {
  readonly skill: SkillId;
  readonly name: string;
  /** What you say or do, before the dice give his answer. */
  readonly line: string;
}

const PLOYS: readonly Ploy[] = [
  {
    skill: 'charisma',
    name: 'Appeal to his better nature',
    line: '“That box is a winter’s medicine for a whole town,” you say. “Put that thing down, and read the label.”',
  },
  {
    skill: 'con',
    name: 'Tell him a lie',
    line: '“There’s a Navy gunboat two minutes behind us,” you say pleasantly. “I hear that they only shoot the ones who are holding something.”',
  },
  {
    skill: 'leadership',
    name: 'Give him an order',
    line: '“You. Put that on the deck.” It is the voice that you keep for people who are about to do something stupid.',
  },
  {
    skill: 'bureaucracy',
    name: 'Negotiate',
    line: '“So far this is only theft,” you say. “Let us keep it that way. You put down the cudgel, and nobody needs to remember your face.”',
  },
  {
    skill: 'bargain',
    name: 'Make him an offer',
    line: '“What’s your share of that crate? Fifty credits? I’ll give you two hundred for the cudgel, here and now.”',
  },
  {
    skill: 'stealth',
    name: 'Slip round and snatch the cudgel',
    line: 'You melt in among the racks, and come out at his elbow as he shifts his grip.',
  },
];

const WON = {
  talk: 'He looks at the cudgel as if somebody else had put it in his hand. He sets it down, and it rolls away under the racks.',
  stealth: 'One twist, and the cudgel is skating away across the deck. He stares at his empty hand.',
};
const LOST = {
  talk: 'For a moment you think that you have him. Then his face closes, and he takes a better grip on the cudgel.',
  stealth: 'Your fingers brush the grip. He jerks it away and rounds on you, with his arm raised.',
};

function attempt(player: Player, unheard: boolean, { skill, name, line }: Ploy): Move | [] {
  const level = usableLevel(player.hero, skill, player.rules);
  if (level === undefined) return [];
  const kind = skill === 'stealth' ? 'stealth' : 'talk';
  const surprise = term(unheard ? SURPRISE : 0, 'surprise', '/rules/opposed-rolls/#modifiers');
  const you = { name: 'You', terms: [levelTerm(level, skillName({ skill })), surprise] };
  const wits = levelTerm(STAT_LEVELS.average, kind === 'talk' ? 'Personality' : 'Intelligence');
  const jacker = { name: 'The Jacker', terms: [wits] };
  return {
    id: skill,
    name,
    note: `${skillName({ skill })} ${level}, against his ${wits.label} ${wits.value}`,
    odds: { of: 'Chance of winning', chance: winChance(you, jacker), sum: { label: 'You add', terms: you.terms } },
    rule: (dice) => {
      const { lead, margin, sides } = opposedRoll(you, jacker, dice);
      const won = lead > 0;
      return {
        verdict: `${won ? 'You win' : 'He wins'} by ${margin}`,
        sums: [
          { label: you.name, terms: sides[0] },
          { label: jacker.name, terms: sides[1] },
        ],
        told: [line, (won ? WON : LOST)[kind]],
        next: fight(player, !won),
      };
    },
  };
}

/** An opposed roll, which decides whether the Jacker fights with his cudgel or his fists. */
export const standoff = (player: Player, unheard: boolean): Beat => ({
  chapter: {
    title: 'The hold',
    story: [
      'Half the cargo has gone. Captain Maro sits on the deck, handcuffed to a rack and looking more annoyed than frightened. Beyond her the airlock stands open on the inside of another ship.',
      `One Jacker is left. He is about twenty, in a pressure suit patched with tape, and he is hauling one last crate off its shelf. A rubber cudgel is clenched in his free hand. ${unheard ? 'He has no idea that you are there.' : 'He is looking straight at you.'}`,
    ],
  },
  lesson: `When someone is working against you, you make an opposed roll. Each of you rolls a ${OPPOSED_DIE.sides}-sided die and adds a level, and the higher total wins, so this time high is good. A tie is rolled again. ${unheard ? `You got in unheard, which the game master decides is worth ${signed(SURPRISE)}.` : 'Notice that failing at the hatch did not stop the story. It only cost you the surprise.'}`,
  question: 'How do you get that cudgel away from him?',
  moves: PLOYS.flatMap((ploy) => attempt(player, unheard, ploy)),
});
