import { figure, signed } from '../../../text/format.ts';
import { Roll } from '../../../ui/Roll.tsx';
import type { TableProps } from '../../../ui/Table.tsx';
import { STANCES } from '../rules/battle.ts';
import { GRADES, REPAIR_DIE, RESULT_COLUMNS, RESULTS } from '../rules/ship-damage.ts';
import { SITUATIONS } from '../rules/situations.ts';
import { SKILLS } from '../rules/skill-list.ts';
import { INJURIES, SHIP_SIZES, SURVIVAL } from '../rules/survival.ts';
import { DISTANCES, G_RATINGS, TRAVEL_TIMES } from '../rules/travel.ts';

export const GAP_TABLE: TableProps = {
  caption: 'What the house rules leave to the books',
  columns: ['Left out', 'What you do'],
  rows: [
    ['Weapons and armour', 'Type their figures. Those that we start with are only examples.'],
    ['The cost of skills, and the default of Dodge', 'Type your levels.'],
    ['The full range of critical rolls', 'Type the limits that apply to your skill.'],
    ['Ships and tugs', 'Type their firepower, defence, size, pull and range, in place of our examples.'],
    ['The three ship damage tables', 'We roll on them, and you look the rolls up in GURPS Space.'],
  ].map((cells) => ({ cells })),
};

export const SITUATION_TABLE: TableProps = {
  id: 'situation-table',
  caption: 'Fixed modifiers to hit',
  columns: ['Situation', { figures: 'To hit' }, 'Concerns'],
  rows: SITUATIONS.map(({ id, name, modifier, group }) => ({ id, cells: [name, signed(modifier), group] })),
};

const SHORT_TRIPS = DISTANCES.length / 2;

const travelTable = (id: string, caption: string, from: number, to?: number): TableProps => ({
  id,
  caption,
  columns: ['Rating', ...DISTANCES.slice(from, to).map((au) => ({ figures: `${au}\u00a0AU` }))],
  rows: G_RATINGS.map((g, at) => ({
    cells: [`${g.toFixed(1)}\u00a0G`, ...TRAVEL_TIMES.slice(from, to).map((times) => times[at])],
  })),
});

export const SHORT_TRAVEL_TABLE = travelTable('travel-table', 'Travel time, short trips', 0, SHORT_TRIPS);

export const LONG_TRAVEL_TABLE = travelTable('long-travel-table', 'Travel time, long trips', SHORT_TRIPS);

export const STANCE_TABLE: TableProps = {
  id: 'stance-table',
  caption: 'Stances',
  columns: ['Stance', { figures: 'Firepower' }, { figures: 'Manoeuvre' }],
  rows: STANCES.map(({ id, name, firepower, manoeuvre }) => ({
    id: `stance-${id}`,
    cells: [name, `${signed(firepower)}%`, signed(manoeuvre)],
  })),
};

const FACES = Array.from({ length: RESULT_COLUMNS }, (_, at) => at);

export const RESULTS_TABLE: TableProps = {
  id: 'results-table',
  caption: 'Light/medium/heavy results, by the modified die',
  columns: ['Odds', ...FACES.map((at) => String(at + 1))],
  rows: RESULTS.map(({ odds, results }) => ({
    cells: [`${figure(odds)}:1`, ...FACES.map((at) => Object.values(results[at] ?? {}).join('/') || '–')],
  })),
};

export const REPAIR_TABLE: TableProps = {
  id: 'repair-table',
  caption: 'The repair bill for one result',
  columns: ['Damage', 'Cost'],
  rows: GRADES.map(({ id, name, repair }) => ({
    id: `repair-${id}`,
    cells: [
      name,
      <>
        <Roll of={REPAIR_DIE} /> × ${figure(repair)}
      </>,
    ],
  })),
};

const SURVIVAL_ROWS: readonly (readonly [string, number])[] = [
  ['Has Combat Reflexes', SURVIVAL.combatReflexes],
  ['Wears a vacc suit', SURVIVAL.vaccSuit],
  ['Worst damage is light', SURVIVAL.light],
  ['Worst damage is medium', SURVIVAL.medium],
  ['Worst damage is heavy', SURVIVAL.heavy],
  ['Several heavy results, a further', SURVIVAL.severalHeavy],
  ['A result marked **', SURVIVAL.starred],
  ['Civilian ship', SURVIVAL.civilian],
  ...SHIP_SIZES.map(({ from, modifier }, at): [string, number] => [
    from ? `Ship size from ${figure(from)}` : `Ship size below ${figure(SHIP_SIZES[at - 1]?.from ?? 0)}`,
    modifier,
  ]),
];

export const SURVIVAL_TABLE: TableProps = {
  id: 'survival-table',
  caption: 'Modifiers to the survival roll',
  columns: ['Circumstance', { figures: 'To HT' }],
  rows: SURVIVAL_ROWS.map(([name, modifier]) => ({ cells: [name, signed(modifier)] })),
};

function writeMargin(missedBy: number, from: number): string {
  if (missedBy <= 0) return missedBy < 0 ? 'Under the target, or a critical success' : 'Equal to the target';
  return Number.isFinite(missedBy) ? `${from}–${missedBy} over` : `${from} or more over, or a critical failure`;
}

export const INJURY_TABLE: TableProps = {
  id: 'injury-table',
  caption: 'Injuries to the crew',
  columns: ['The roll', 'Injury'],
  rows: INJURIES.map(({ name, missedBy }, at) => ({
    cells: [
      writeMargin(missedBy, (INJURIES[at - 1]?.missedBy ?? 0) + 1),
      name.split(/(\dD\S+)/).map((part, piece) => (piece % 2 ? <Roll of={part} /> : part)),
    ],
  })),
};

export const SKILL_TABLE: TableProps = {
  id: 'skill-table',
  caption: 'The campaign’s skills',
  columns: ['Skill', 'Defaults', 'Type'],
  rows: SKILLS.map(({ id, name, type, defaults }) => ({
    id: `skill-${id}`,
    cells: [
      name,
      Object.entries(defaults)
        .map(([from, penalty]) => `${from}${figure(penalty)}`)
        .join(', ') || 'No default',
      type,
    ],
  })),
};
