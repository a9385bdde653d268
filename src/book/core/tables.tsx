import { meanOf } from '../../dice/odds.ts';
import { actionsTerm, successOdds } from '../../rules/core/actions.ts';
import { DIFFICULTIES } from '../../rules/core/difficulty.ts';
import { type Contestant, winChance } from '../../rules/core/opposed-roll.ts';
import { levelTerm, successChance } from '../../rules/core/skill-roll.ts';
import { percent, signed, signedRange } from '../../text/format.ts';
import type { TableProps } from '../../ui/Table.tsx';

export const DIFFICULTY_TABLE: TableProps = {
  id: 'difficulty-table',
  caption: 'Difficulty',
  columns: ['Task', { figures: 'Modifier' }, { figures: 'Our default' }],
  rows: DIFFICULTIES.map(({ id, name, from, to, usual }) => ({
    id: `difficulty-${id}`,
    cells: [name, signedRange(from, to), signed(usual)],
  })),
};

const LEVELS = [3, 5, 7, 9];

export const CHANCE_TABLE: TableProps = {
  id: 'chance-table',
  caption: 'Chance of success, by level',
  columns: ['Task', ...LEVELS.map((level) => ({ figures: `Level ${level}` }))],
  rows: DIFFICULTIES.map(({ name, usual }) => ({
    cells: [name, ...LEVELS.map((level) => percent(successChance(level + usual)))],
  })),
};

const ACTIONS = [1, 2, 3, 4];

export const ACTIONS_TABLE: TableProps = {
  id: 'actions-table',
  caption: 'Actions in one round',
  columns: ['Actions', { figures: 'Modifier to every roll' }],
  rows: ACTIONS.map((actions) => ({ cells: [actions, signed(actionsTerm(actions).value)] })),
};

export const SUCCESSES_TABLE: TableProps = {
  id: 'successes-table',
  caption: 'Successes in an average round',
  columns: ['Target', ...ACTIONS.map((actions) => ({ figures: actions === 1 ? '1 action' : `${actions}` }))],
  rows: [3, 4, 5, 6, 7, 8, 10, 12].map((target) => {
    const means = ACTIONS.map((actions) => meanOf(successOdds([levelTerm(target)], actions), (n) => n).toFixed(2));
    const best = Math.max(...means.map(Number));
    return { cells: [target, ...means.map((mean) => (Number(mean) === best ? <b>{mean}</b> : mean))] };
  }),
};

const side = (level: number): Contestant => ({ name: 'Side', terms: [levelTerm(level)] });

export const LEAD_TABLE: TableProps = {
  id: 'lead-table',
  caption: 'What a lead is worth',
  columns: ['Levels ahead', { figures: 'Chance of winning' }],
  rows: [0, 1, 2, 3, 4, 5].map((lead) => ({ cells: [lead, percent(winChance(side(lead), side(0)))] })),
};
