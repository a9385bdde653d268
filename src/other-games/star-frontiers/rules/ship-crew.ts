import type { Dice } from '../../../dice/dice.ts';
import { type RuleRef, type Term, term } from '../../../dice/working.ts';
import type { Problem } from '../../../text/problem.ts';
import { rollPercentile } from './resolution.ts';
import { alphaDawnLevel, type Levels } from './skills.ts';

/** Column shifts, and percentages for each Alpha Dawn level. */
export const SHIP_TASKS = {
  findLocation: 3,
  chartRoute: 5,
  lightYearsPerShift: 2,
  accuracy: 5,
  selectiveTargeting: -30,
  evasion: 3,
  damageControl: 10,
  stressAnalysis: 5,
} as const;

export const PREREQUISITES = {
  Astrogation: {
    Astrophysics: 2,
    'Computers: Display Information': 2,
    'Computers: Interface': 2,
    'Computers: Program Manipulation': 2,
    Mathematics: 6,
    Physics: 5,
  },
  Pilot: {
    Astrophysics: 2,
    'Computers: Display Information': 3,
    'Computers: Program Manipulation': 3,
    'Engineer: Mechanical': 3,
    'Engineer: Nuclear': 2,
    'Machinery Operation': 3,
    Mathematics: 2,
    Physics: 3,
    'Vehicles: Atmospheric': 4,
    'Vehicles: Machinery': 4,
  },
  'Spaceship Engineering': {
    'Engineer: Mechanical': 5,
    'Engineer: Nuclear': 4,
    'Machinery Operation': 2,
    'Machinery Repair': 5,
    Physics: 3,
  },
  'Mounted Energy Weapons': {},
  'Mounted Rocket Weapons': {},
  Astrophysics: { Physics: 2, Mathematics: 1 },
  'Eidetic Memory': { Hypnosis: 2 },
} as const satisfies Record<string, Levels>;

export const STATIONS = [
  { id: 'Pilot', name: 'Pilot' },
  { id: 'Astrogation', name: 'Astrogator' },
  { id: 'Spaceship Engineering', name: 'Engineer' },
  { id: 'Mounted Energy Weapons', name: 'Energy gunner' },
  { id: 'Mounted Rocket Weapons', name: 'Rocket gunner' },
] as const;

export type ShipSkill = (typeof STATIONS)[number]['id'];

export const unmetPrerequisites = (skill: keyof typeof PREREQUISITES, levels: Levels): Problem[] =>
  Object.entries<number>(PREREQUISITES[skill])
    .filter(([name, needed]) => (levels[name] ?? 0) < needed)
    .map(([name, needed]) => ({
      text: `${skill} needs ${name} ${needed}, and you have ${levels[name] || 'none'}.`,
      rule: '/other-games/star-frontiers/ship-skills/#prerequisites',
    }));

export interface Voyage {
  readonly lightYears: number;
  /** Hours spent plotting a risk jump. */
  readonly hours: number;
  /** The ship's damage control rating. */
  readonly dcr: number;
}

export interface Task {
  readonly id: string;
  readonly name: string;
  /** What the terms add up to: a column of the chart, a percentage to roll, or a change to another percentage. */
  readonly kind: 'automatic' | 'column' | 'chance' | 'modifier';
  readonly terms: readonly Term[];
}

const RULES: Readonly<Record<ShipSkill, RuleRef>> = {
  Pilot: '/other-games/star-frontiers/ship-skills/#pilot',
  Astrogation: '/other-games/star-frontiers/ship-skills/#astrogation',
  'Spaceship Engineering': '/other-games/star-frontiers/ship-skills/#spaceship-engineering',
  'Mounted Energy Weapons': '/other-games/star-frontiers/ship-skills/#mounted-weapons',
  'Mounted Rocket Weapons': '/other-games/star-frontiers/ship-skills/#mounted-weapons',
};

/** What a crew member of this Zebulon's Guide level can do at a station. */
export function tasksOf(skill: ShipSkill, level: number, { lightYears, hours, dcr }: Voyage): Task[] {
  const part = (value: number, label: string): Term => term(value, label, RULES[skill]);
  const converted = alphaDawnLevel(level);
  const perLevel = (each: number): Term => part(each * converted, `for ${converted} × ${Math.abs(each)}%`);
  const own = part(level, 'skill');
  const task = (name: string, kind: Task['kind'], ...terms: Term[]): Task => ({
    id: name.toLowerCase().replaceAll(' ', '-'),
    name,
    kind,
    terms,
  });
  switch (skill) {
    case 'Pilot':
      return [
        task('Evasion', 'modifier', perLevel(SHIP_TASKS.evasion)),
        task('Forward guns', 'modifier', perLevel(SHIP_TASKS.accuracy)),
        task('Raise manoeuvre rating', 'column', own),
      ];
    case 'Astrogation':
      return [
        task('Charted jump', 'automatic'),
        task('Risk jump', 'column', own, part(Math.floor(hours / lightYears + 1e-9), 'plotting time')),
        task('Find location', 'column', own, part(SHIP_TASKS.findLocation, 'task')),
        task(
          'Chart a route',
          'column',
          own,
          part(SHIP_TASKS.chartRoute, 'task'),
          part(-Math.floor(lightYears / SHIP_TASKS.lightYearsPerShift), 'distance'),
        ),
      ];
    case 'Spaceship Engineering':
      return [
        task('Ship design', 'automatic'),
        task('Damage control', 'chance', perLevel(SHIP_TASKS.damageControl), part(dcr, 'DCR')),
        task('Chance of breaking up', 'modifier', perLevel(-SHIP_TASKS.stressAnalysis)),
      ];
    default:
      return [
        task('Accuracy', 'modifier', perLevel(SHIP_TASKS.accuracy)),
        task('Selective targeting', 'modifier', part(SHIP_TASKS.selectiveTargeting, 'for picking a target')),
      ];
  }
}

export interface ChanceRoll {
  readonly face: number;
  readonly success: boolean;
}

export function rollChance(percentage: number, dice: Dice): ChanceRoll {
  const face = rollPercentile(dice, 'Result');
  return { face, success: face <= percentage };
}
