import { figure, list, signed } from '../../../text/format.ts';
import type { TableProps } from '../../../ui/Table.tsx';
import { BIOSOCIALIST_SKILLS } from '../rules/biosocialist.ts';
import { NESMITH } from '../rules/equipment.ts';
import { LOCATIONS } from '../rules/hit-location.ts';
import { costToReach, FOREIGN_LIMIT, LANGUAGE_LEVELS, PROFICIENT } from '../rules/languages.ts';
import { FIELDS } from '../rules/mentalism.ts';
import { RACES } from '../rules/races.ts';
import { bandsOf, RANGE_BANDS, RANGE_CODES, type RangeCode } from '../rules/range.ts';
import { blackFaces, COLUMN_GROUPS, redFaces, writeColumn } from '../rules/resolution.ts';
import { PREREQUISITES } from '../rules/ship-crew.ts';
import { alphaDawnLevel, type Levels, TOP_LEVEL } from '../rules/skills.ts';
import { TECH_NUMERALS, techFactor } from '../rules/technology.ts';
import { WOUND_STEPS } from '../rules/wounds.ts';

const slug = (name: string): string => name.toLowerCase().replace(/\W+/g, '-');

export const span = (from: number, to: number): string =>
  from === to ? figure(from) : `${figure(from)}–${figure(to)}`;

export const writeLevels = (levels: Levels): string =>
  list(Object.entries(levels).map(([name, level]) => `${name} ${level}`));

export const COLOUR_TABLE: TableProps = {
  id: 'colour-table',
  caption: 'Red and Black results',
  columns: ['Column', { figures: 'Red' }, { figures: 'Black' }],
  rows: COLUMN_GROUPS.map(({ from, to }) => ({
    cells: [[...new Set([from, to])].map(writeColumn).join(' to '), redFaces(from), blackFaces(from)],
  })),
};

const LEVELS = Array.from({ length: TOP_LEVEL }, (_, at) => at + 1);

export const CONVERSION_TABLE: TableProps = {
  id: 'conversion-table',
  caption: 'Converting skill levels',
  columns: ['Zebulon’s Guide', ...LEVELS.map((level) => ({ figures: `${level}` }))],
  rows: [{ cells: ['Alpha Dawn', ...LEVELS.map(alphaDawnLevel)] }],
};

export const BIOSOCIALIST_TABLE: TableProps = {
  id: 'biosocialist-table',
  caption: 'Biosocialist skills',
  columns: ['Skill', 'Learn first'],
  rows: Object.entries(BIOSOCIALIST_SKILLS).map(([name, needs]) => ({
    id: `skill-${slug(name)}`,
    cells: [
      name,
      list(Object.entries(needs).map(([skill, level]) => (level > 1 ? `${skill} ${level}` : skill))) || '–',
    ],
  })),
};

const SHIP_SKILLS: readonly Levels[] = [
  PREREQUISITES.Astrogation,
  PREREQUISITES.Pilot,
  PREREQUISITES['Spaceship Engineering'],
];

export const PREREQUISITE_TABLE: TableProps = {
  id: 'prerequisite-table',
  caption: 'Levels needed for the ship skills',
  columns: ['Skill', { figures: 'Astrogation' }, { figures: 'Pilot' }, { figures: 'Engineering' }],
  rows: [...new Set(SHIP_SKILLS.flatMap(Object.keys))]
    .sort()
    .map((name) => ({ cells: [name, ...SHIP_SKILLS.map((needs) => needs[name] ?? '–')] })),
};

const MASTERY = [
  'The basics, and a few words',
  'More words, better understood',
  'A grasp of its structure',
  'Correct, with a plain accent',
  'Like a native',
  'A student of it',
  'Eloquent',
  'A genius in speech, writing or both',
];

export const LANGUAGE_TABLE: TableProps = {
  id: 'language-table',
  caption: 'Language levels',
  columns: ['Level', { figures: 'Cost' }, { figures: 'In all' }, { figures: 'Grasp' }, 'Standard'],
  rows: LANGUAGE_LEVELS.map(({ cost, comprehension }, at) => ({
    cells: [at + 1, cost, costToReach(at + 1), `${comprehension}%`, MASTERY[at]],
  })),
};

export const PROFICIENCY_TABLE: TableProps = {
  id: 'proficiency-table',
  caption: `Foreign languages that go past level ${FOREIGN_LIMIT}`,
  columns: ['Speaker', 'Proficient in'],
  rows: Object.entries(PROFICIENT).map(([race, families]) => ({ cells: [race, list(families)] })),
};

export const RANGE_TABLE: TableProps = {
  id: 'range-table',
  caption: 'Where each band ends, in metres',
  columns: ['Code', ...RANGE_BANDS.map(({ name, shift }) => ({ figures: `${name} ${signed(shift)}` }))],
  rows: (Object.keys(RANGE_CODES) as RangeCode[]).map((code) => ({
    id: `range-code-${slug(code)}`,
    cells: [
      code,
      ...RANGE_BANDS.map(({ id }) => {
        const band = bandsOf(code).find((each) => each.id === id);
        return band ? figure(band.to) : '–';
      }),
    ],
  })),
};

export const WOUND_TABLE: TableProps = {
  id: 'wound-table',
  caption: 'Wound penalties',
  columns: ['Stamina lost', { figures: 'Shift' }, 'Also'],
  rows: WOUND_STEPS.map(({ lost, shift, bleeding }) => ({
    cells: [`${lost}%`, signed(shift), bleeding ? 'Bleeding' : '–'],
  })),
};

export const LOCATION_TABLE: TableProps = {
  id: 'location-table',
  caption: 'Hit location',
  columns: ['D20', 'Location'],
  rows: LOCATIONS.map(({ from, to, name }) => ({ cells: [span(from, to), name] })),
};

export const FIELD_TABLE: TableProps = {
  id: 'field-table',
  caption: 'The fields and their abilities',
  columns: ['Field', 'Abilities'],
  rows: FIELDS.map(({ name, abilities }) => ({ id: `field-${slug(name)}`, cells: [name, abilities.join(', ')] })),
};

export const RACE_FIELD_TABLE: TableProps = {
  id: 'race-field-table',
  caption: 'Fields open to each race',
  columns: ['Race', 'Fields'],
  rows: RACES.map((race) => ({
    id: `fields-${slug(race)}`,
    cells: [race, list(FIELDS.filter(({ races }) => races.includes(race)).map(({ name }) => name))],
  })),
};

const AGES = [
  ['Stone Age', 'Stone tools, language and art'],
  ['Bronze to Iron Age', 'From the first writing and metalwork to early medieval times'],
  ['Medieval to Renaissance', 'Fine machine work is common. Gunpowder and printing come late'],
  ['Industrial to interplanetary', 'Electricity, fossil fuels and atomic power'],
  ['Interstellar', 'Energy weapons, faster-than-light travel and subspace radio'],
  ['“Magic”', 'Teleportation, and messages that cross any distance at once'],
];

export const TECH_TABLE: TableProps = {
  id: 'tech-table',
  caption: 'Tech levels',
  columns: ['Level', 'Age', 'Marked by'],
  rows: TECH_NUMERALS.map((numeral, at) => ({ id: `tech-${slug(numeral)}`, cells: [numeral, ...(AGES[at] ?? [])] })),
};

export const SCALING_TABLE: TableProps = {
  id: 'scaling-table',
  caption: 'Building above an item’s level',
  columns: ['Levels above', { figures: 'Cost and mass' }],
  rows: [0, 1, 2, 3].map((levels, at, all) => ({
    cells: [at === all.length - 1 ? `${levels} or more` : levels, `${figure(techFactor(levels) * 100)}%`],
  })),
};

const lasting = (item: (typeof NESMITH)[keyof typeof NESMITH]): string => {
  if ('hours' in item) return `${item.hours} hours`;
  return 'months' in item ? `${item.months} months` : '–';
};

export const NESMITH_TABLE: TableProps = {
  id: 'nesmith-table',
  caption: 'Nesmith Enterprises of Triad',
  columns: ['Item', { figures: 'Range' }, { figures: 'Runs for' }, { figures: 'Cr' }],
  rows: Object.values(NESMITH).map((item) => ({
    id: `item-${slug(item.name)}`,
    cells: [item.name, 'range' in item ? `Code ${item.range}` : `${item.kilometres} km`, lasting(item), item.cost],
  })),
};
