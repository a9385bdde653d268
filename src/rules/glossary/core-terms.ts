import { signed } from '../../text/format.ts';
import { EXTRA_ACTION_PENALTY } from '../core/actions.ts';
import { difficulty } from '../core/difficulty.ts';
import { ROUND_SECONDS } from '../core/round.ts';
import { SKILL_DIE } from '../core/skill-roll.ts';
import { entry, type GlossaryEntry } from './entry.ts';

export const CORE_TERMS: readonly GlossaryEntry[] = [
  entry(
    'game master',
    '/start/',
    'The one who describes the world, plays everyone else in it and decides when to roll.',
    { forms: ['GM'] },
  ),
  entry(
    'player character',
    '/rules/character-concept/',
    'The person in the story whom one player speaks and decides for.',
    { forms: ['PC'] },
  ),
  entry(
    'non-player character',
    '/rules/character-concept/#making-a-character',
    'Anyone in the story who is played by the game master.',
    { forms: ['NPC'] },
  ),
  entry('campaign', '/rules/character-concept/', 'A series of games that follows the same characters.'),
  entry('D6', '/rules/dice/', 'An ordinary six-sided die. A number in front says how many to roll and add up.', {
    marks: [],
  }),
  entry('D12', '/rules/dice/', 'A twelve-sided die, used for every skill roll.', { marks: [] }),
  entry(
    'skill roll',
    '/rules/skill-rolls/#making-a-roll',
    `A roll of one D${SKILL_DIE.sides}, which succeeds if it shows no more than your skill level with its modifiers.`,
    { forms: ['test', 'check'], marks: ['skill roll'] },
  ),
  entry(
    'stat roll',
    '/rules/skill-rolls/#rolling-a-stat',
    'A skill roll made against a stat, for a task that no skill covers.',
  ),
  entry(
    'target number',
    '/rules/skill-rolls/#making-a-roll',
    'Your level with all its modifiers: the highest face of the die that succeeds.',
    { forms: ['target'], marks: ['target number'] },
  ),
  entry(
    'modifier',
    '/rules/skill-rolls/#difficulty',
    'A number added to your level for one roll. A plus helps and a minus hinders.',
  ),
  entry(
    'difficulty',
    '/rules/skill-rolls/#difficulty',
    `How hard the game master judges a task, from Simple (up to ${signed(difficulty('simple').to)}) to Impossible (down to ${signed(difficulty('impossible').to)}).`,
    { forms: ['difficulty level', 'difficulty modifier'], marks: ['difficulty level'] },
  ),
  entry(
    `natural ${SKILL_DIE.sides}`,
    '/rules/skill-rolls/#sure-things-and-lost-causes',
    `A ${SKILL_DIE.sides} on the die itself, whatever the target. It can jam a slug gun or overheat a laser.`,
  ),
  entry('margin', '/rules/actions/#the-round', 'The target less the die: our guide to how well or badly a roll went.', {
    marks: [],
  }),
  entry('round', '/rules/actions/#the-round', `${ROUND_SECONDS} seconds of the story, which is time for one action.`, {
    forms: ['action round', 'combat round'],
    marks: ['action round', 'combat round'],
  }),
  entry(
    'multiple actions',
    '/rules/actions/#multiple-actions',
    `Doing several things in one round. Each after the first puts ${signed(EXTRA_ACTION_PENALTY)} on all of the rolls.`,
    { forms: ['extra action'] },
  ),
  entry(
    'opposed roll',
    '/rules/opposed-rolls/',
    'A contest. Each side rolls a D6 and adds its skill level; the higher total wins, and a tie is rolled again.',
    { forms: ['opposing roll'] },
  ),
  entry(
    'ruling',
    '/reference/rulings/',
    'A decision of this site’s, where the original is silent or disagrees with itself. It is not the author’s word.',
    { marks: [] },
  ),
  entry(
    'house rule',
    '/reference/rulings/',
    'A ruling that a group can switch to its other reading. The site’s tools follow the switch.',
  ),
];
