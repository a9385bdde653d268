import { writeFormula } from '../../../dice/formula.ts';
import { PROGRESS } from '../rules/materials.ts';
import { WEALTH_LOSS, WORKING_DAY } from '../rules/pace.ts';

export const RULINGS = {
  progress: {
    id: 'progress-levels',
    title: 'Campaigns that are not modern',
    book: `It asks for the game master’s permission from Progress Level ${PROGRESS.modern + PROGRESS.freelyAbove + 1}, with a modern campaign in mind.`,
    choice: 'Count from your own campaign’s Progress Level.',
    reason: 'The surcharge is counted that way, and a starship campaign is seldom set in the present.',
  },
  pace: {
    id: 'pace',
    title: 'Stacking the two steps',
    book: 'Full-time work and assistants each move you “up” a table that is printed slowest first. It does not say whether they combine, or how long a working day is.',
    choice: `Up means faster. The steps combine, and stop at hourly. Assistants round up, nobody builds without a rank, and the Wealth lost is ${writeFormula(WEALTH_LOSS)}. The calculators start from a day of ${WORKING_DAY} hours.`,
    reason:
      'Both are offered as ways to save time, and the table runs no lower than one rank and no faster than hourly.',
  },
  checks: {
    id: 'checks',
    title: 'Exact totals, rushes and bad rolls',
    book: 'A build must pass its cost, but a redesign need only equal it. It is silent on rushing twice, and on a negative check.',
    choice:
      'We follow both costs as written. A check can be rushed once, on top of its own point of prototype modifier, and never loses you points.',
    reason: 'Rushing is declared for a check as a whole, and nothing suggests that work can be undone.',
  },
  triggers: {
    id: 'triggers',
    title: 'Two triggers or three?',
    book: 'Its summary leaves out the game master’s whim, which the full rule allows once a game.',
    choice: 'There are three, and a game means one session of play.',
    reason: 'The full rule outranks the summary, and it expects bugs to turn up each time you play.',
  },
  repairs: {
    id: 'repairs',
    title: 'Which modifier, and skipped attempts',
    book: 'It uses the “current” prototype modifier, and does not say if the attempts may be taken out of order.',
    choice:
      'Use the modifier after this bug has lowered it. An attempt that you pass over is lost. A natural 20 is not a sure success.',
    reason: 'The modifier falls as the bug appears, and the attempts are numbered first, second and final.',
  },
} as const;
