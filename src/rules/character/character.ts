import { type HouseRules, STANDARD_RULES } from '../house-rules.ts';
import { type Health, UNHURT } from '../wounds/health.ts';
import type { SkillId } from './skills.ts';
import { STAT_LEVELS, type StatId, type Stats } from './stats.ts';

/** Names one skill. */
export interface SkillRef {
  /** The id of a listed skill. Any other text is the name of a custom skill. */
  readonly skill: string;
  /** For Drive, Technician and Science. */
  readonly specialty?: string;
  /** The stat that a custom skill comes under. */
  readonly stat?: StatId;
}

export interface SkillChoice extends SkillRef {
  /** The skill points spent on it. */
  readonly points: number;
  /** A level set by the game master, which stands in place of the one that the points would give. */
  readonly level?: number;
}

export interface Possession {
  /** The id of a listed item or weapon. Any other text is the name of a custom item. */
  readonly item: string;
  readonly quantity: number;
  /** What one custom item costs, in credits. */
  readonly price?: number;
  /** Whether the licence for a weapon was bought with it. */
  readonly licensed?: boolean;
}

/** A player's choices and nothing derived from them. It may be illegal: `problemsOf` says how. */
export interface Character {
  readonly name: string;
  readonly player: string;
  readonly career: string;
  readonly gender: string;
  readonly age: string;
  readonly description: string;
  readonly personality: string;
  readonly notes: string;
  readonly stats: Stats;
  readonly skills: readonly SkillChoice[];
  /** The game master has lifted the limits of character creation. */
  readonly unlocked: boolean;
  readonly equipment: readonly Possession[];
  /** The credits that the game master allows for equipment, if there is a limit. */
  readonly budget?: number;
  readonly health: Health;
  /** For each weapon id, the shots fired since it was last loaded. */
  readonly shotsFired: Readonly<Record<string, number>>;
  /** The rules that it was built under. Its levels follow these, whatever is switched on later. */
  readonly houseRules: HouseRules;
}

const { average } = STAT_LEVELS;

/** An average person with nothing chosen, who still has a stat point to place. */
export const BLANK_CHARACTER: Character = {
  name: '',
  player: '',
  career: '',
  gender: '',
  age: '',
  description: '',
  personality: '',
  notes: '',
  stats: { ag: average, in: average, pe: average, st: average },
  skills: [],
  unlocked: false,
  equipment: [],
  health: UNHURT,
  shotsFired: {},
  houseRules: STANDARD_RULES,
};

export const nameOf = ({ name }: Pick<Character, 'name'>): string => name.trim() || 'Unnamed character';

export const carries = ({ equipment }: Pick<Character, 'equipment'>, id: string): boolean =>
  equipment.some(({ item, quantity }) => item === id && quantity > 0);

/** Skill choices from the points on each listed skill. */
export const spend = (points: Partial<Record<SkillId, number>>): SkillChoice[] =>
  Object.entries(points).map(([skill, spent]) => ({ skill, points: spent }));

/** One of each item. */
export const kit = (...items: string[]): Possession[] => items.map((item) => ({ item, quantity: 1 }));

/** The lines of a sheet that follow the name. None of them changes a number. */
export const DETAILS = [
  { id: 'career', name: 'Career' },
  { id: 'player', name: 'Player' },
  { id: 'gender', name: 'Gender' },
  { id: 'age', name: 'Age' },
  { id: 'description', name: 'Description' },
  { id: 'personality', name: 'Personality' },
] as const;
