import { STAT_LEVELS } from '../../rules/character/stats.ts';
import { levelTerm } from '../../rules/core/skill-roll.ts';
import { KNOCKOUT_ROUNDS, passRounds, woundedTo } from '../../rules/wounds/damage.ts';
import { roundsToReach } from '../../rules/wounds/exposure.ts';
import { rescueChance } from '../../rules/wounds/first-aid.ts';
import {
  COLLISION_STEP_KPH,
  FALL_STEP_DAMAGE,
  FALL_STEP_METRES,
  HAZARD_DIE,
  SUFFOCATION_DAMAGE,
} from '../../rules/wounds/hazards.ts';
import {
  AFTER_INTENSIVE_CARE_DAYS,
  DECLINE_DAYS,
  HOSPITAL_DAYS,
  NATURAL_DAYS,
  STUN_PER_HOUR,
} from '../../rules/wounds/healing.ts';
import { woundLevel, woundTrack, writeDamageSpan, writeHitPoints } from '../../rules/wounds/hit-points.ts';
import { count, figure, percent, signed } from '../../text/format.ts';
import { Roll } from '../../ui/Roll.tsx';
import type { TableProps } from '../../ui/Table.tsx';
import { STAT_RANGE } from '../character/stat-range.ts';
import { figureColumns } from '../figure-columns.ts';

const FLESH = woundLevel('flesh');
const BADLY = woundLevel('badly-wounded');
const FATAL = woundLevel('potentially-fatal');
const DEAD = woundLevel('dead');

export const WOUND_TABLE: TableProps = {
  id: 'wound-table',
  caption: 'Wound levels',
  columns: ['Level', 'Hit points left', 'Effect'],
  rows: [
    { id: 'wound-flesh', cells: [FLESH.name, 'Below full, above ST', `${signed(FLESH.penalty)} to every roll`] },
    {
      id: 'wound-badly',
      cells: [
        BADLY.name,
        'ST down to 1',
        <>
          {signed(BADLY.penalty)} to every roll. Roll ST or pass out for <Roll of={KNOCKOUT_ROUNDS} /> rounds
        </>,
      ],
    },
    {
      id: 'wound-fatal',
      cells: [FATAL.name, '0 down to the third number', 'Unconscious. Dead in ST rounds without first aid'],
    },
    { id: 'wound-dead', cells: [DEAD.name, 'Below the third number', 'Dead at once'] },
  ],
};

export const DAMAGE_SPAN_TABLE: TableProps = {
  id: 'damage-span-table',
  caption: 'Total damage for each wound level',
  columns: ['ST', 'Hit points', ...figureColumns('Flesh', 'Badly', 'Fatal', 'Dead')],
  rows: STAT_RANGE.map((st) => ({
    cells: [
      st,
      writeHitPoints(st),
      ...[FLESH, BADLY, FATAL, DEAD].map(({ id }) =>
        writeDamageSpan(id, st).replace(' to ', '–').replace(' or more', '+'),
      ),
    ],
  })),
};

const DIE = <Roll of={HAZARD_DIE} />;

export const HAZARD_TABLE: TableProps = {
  id: 'hazard-table',
  caption: 'Hazards',
  columns: ['Hazard', 'Damage'],
  rows: [
    { id: 'hazard-fire', cells: ['Partial fire', <>{DIE} a round</>] },
    { id: 'hazard-engulfed', cells: ['Engulfed in fire', <>Each round roll {DIE}, then that many dice</>] },
    {
      id: 'hazard-collision',
      cells: [
        'Collision',
        <>
          {DIE} for each {COLLISION_STEP_KPH} kph
        </>,
      ],
    },
    {
      id: 'hazard-fall',
      cells: [
        'Fall',
        <>
          {DIE} at {FALL_STEP_METRES}&nbsp;m, {signed(FALL_STEP_DAMAGE)} for each further {FALL_STEP_METRES}&nbsp;m
        </>,
      ],
    },
    { id: 'hazard-no-air', cells: ['No air', `${SUFFOCATION_DAMAGE} a round`] },
  ],
};

export const NO_AIR_TABLE: TableProps = {
  id: 'no-air-table',
  caption: 'Rounds without air, starting unhurt',
  columns: ['ST', ...[BADLY, FATAL, DEAD].map(({ name }) => ({ figures: name }))],
  rows: STAT_RANGE.map((st) => ({ cells: [st, ...[BADLY, FATAL, DEAD].map(({ id }) => roundsToReach(id, st))] })),
};

const DYING_AT = woundTrack(STAT_LEVELS.average).flatMap(({ level, left }) => (level === FATAL ? left : []));

export const RESCUE_TABLE: TableProps = {
  id: 'rescue-table',
  caption: `Chance of saving a patient of ST ${STAT_LEVELS.average}`,
  columns: ['Medicine', ...DYING_AT.map((left) => ({ figures: `On ${figure(left)}` }))],
  rows: [3, 5, 7, 8].map((level) => ({
    cells: [
      level,
      ...DYING_AT.map((left) =>
        percent(rescueChance({ terms: [levelTerm(level)] }, passRounds(woundedTo(left, STAT_LEVELS.average), 1))),
      ),
    ],
  })),
};

const days = (many: number): string => count(many, 'day');
const DECLINE = `Lose 1 every ${days(DECLINE_DAYS)}`;
const STUN = `${STUN_PER_HOUR} points an hour`;

export const HEALING_TABLE: TableProps = {
  id: 'healing-table',
  caption: 'Time to regain one hit point',
  columns: ['Wound', 'In hospital', 'Elsewhere'],
  rows: [
    { cells: [FLESH.name, days(HOSPITAL_DAYS.flesh), days(NATURAL_DAYS)] },
    {
      cells: [
        BADLY.name,
        `${days(HOSPITAL_DAYS['badly-wounded'])}, or ${AFTER_INTENSIVE_CARE_DAYS} after intensive care`,
        DECLINE,
      ],
    },
    {
      cells: [FATAL.name, days(HOSPITAL_DAYS['potentially-fatal']), DECLINE],
    },
    { cells: ['Stun', STUN, STUN] },
  ],
};
