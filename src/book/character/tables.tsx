import { CAREERS } from '../../rules/character/careers.ts';
import { LADDERS, type Rung, skillName } from '../../rules/character/levels.ts';
import { SKILLS } from '../../rules/character/skills.ts';
import { STAT_LEVELS, STATS, statById } from '../../rules/character/stats.ts';
import { successChance } from '../../rules/core/skill-roll.ts';
import { hitPoints, writeDamageSpan, writeHitPoints } from '../../rules/wounds/hit-points.ts';
import { list, percent } from '../../text/format.ts';
import type { TableProps } from '../../ui/Table.tsx';
import { STAT_RANGE } from './stat-range.ts';

const { lowest, average, highest } = STAT_LEVELS;
const MEANINGS: Readonly<Record<number, string>> = { [lowest]: 'Worst', [average]: 'Average', [highest]: 'Best' };

export const CAREER_TABLE: TableProps = {
  id: 'career-table',
  caption: 'Careers, with our suggestions',
  columns: ['Career', 'Stats', 'Useful skills'],
  rows: CAREERS.map(({ name, stats, skills }) => ({
    id: `career-${name.toLowerCase().replace(' ', '-')}`,
    cells: [
      name,
      stats.map((id) => statById(id).short).join(',\u00a0'),
      skills.map((skill) => skillName({ skill })).join(', '),
    ],
  })),
};

export const STAT_TABLE: TableProps = {
  id: 'stat-table',
  caption: 'What a stat level gives',
  columns: [
    'Level',
    { figures: 'Skill points' },
    { figures: 'Chance on a roll' },
    { figures: 'Hit points, if Strength' },
  ],
  rows: STAT_RANGE.map((level) => ({
    cells: [
      `${level}\u00a0${MEANINGS[level] ?? ''}`.trim(),
      level,
      percent(successChance(level)),
      hitPoints(level).full,
    ],
  })),
};

const costs = (id: string, name: string, ladder: readonly Rung[]): TableProps['rows'][number] => ({
  id,
  cells: [
    name,
    ...LADDERS.starting
      .map(({ raise }) => ladder.find((rung) => rung.raise === raise)?.points ?? '–')
      .map((points) => points || 'Free'),
  ],
});

export const SKILL_COST_TABLE: TableProps = {
  id: 'skill-cost-table',
  caption: 'Skill costs: total points for each level',
  columns: ['Skill', ...LADDERS.starting.map(({ raise }) => ({ figures: raise ? `Stat +${raise}` : 'At the stat' }))],
  rows: [
    costs('cost-starting', 'Starting skill', LADDERS.starting),
    costs('cost-bought', 'Bought skill', LADDERS.bought),
    costs('cost-surgery', 'Surgery', LADDERS.double),
  ],
};

export const STARTING_SKILL_TABLE: TableProps = {
  id: 'starting-skill-table',
  caption: 'Starting skills',
  columns: ['Stat', 'Free for everyone'],
  rows: STATS.map(({ id, name }) => ({
    cells: [
      name,
      list(SKILLS.filter(({ stat, starting }) => starting && stat === id).map((skill) => skill.name)) || 'None',
    ],
  })),
};

export const HIT_POINT_TABLE: TableProps = {
  id: 'hit-point-table',
  caption: 'Hit points by Strength',
  columns: ['Strength', { figures: 'Hit points' }, { figures: 'Damage that kills' }],
  rows: STAT_RANGE.map((st) => ({ cells: [st, writeHitPoints(st), writeDamageSpan('dead', st)] })),
};
