import { formula } from '../../../dice/formula.ts';
import { type Term, term, totalOf } from '../../../dice/working.ts';
import { count } from '../../../text/format.ts';
import type { Problem } from '../../../text/problem.ts';
import type { Race } from './races.ts';
import type { Levels } from './skills.ts';

export const LANGUAGE_POINTS = formula(2, 10, 15);
export const FREE_LEVEL = 2;
/** The highest level in a language without proficiency in it. */
export const FOREIGN_LIMIT = 4;

/** From level 1 upward. */
export const LANGUAGE_LEVELS = [
  { cost: 7, comprehension: 33 },
  { cost: 5, comprehension: 66 },
  { cost: 4, comprehension: 80 },
  { cost: 3, comprehension: 90 },
  { cost: 3, comprehension: 100 },
  { cost: 4, comprehension: 100 },
  { cost: 5, comprehension: 100 },
  { cost: 7, comprehension: 100 },
] as const;

export interface Language {
  readonly name: string;
  readonly family: Race | 'Pangal';
}

/** Each race's commonest language comes first among its own. */
const LANGUAGES: readonly Language[] = [
  { name: 'Pangal', family: 'Pangal' },
  { name: 'High Dralasite', family: 'Dralasite' },
  { name: 'Common Dralasite', family: 'Dralasite' },
  { name: 'Modern Human', family: 'Human' },
  { name: 'Sub-Cult Human', family: 'Human' },
  { name: 'Archaic Human', family: 'Human' },
  { name: 'Sathar', family: 'Sathar' },
  { name: 'Saurian', family: 'Saurian' },
  { name: 'Vrusk', family: 'Vrusk' },
  { name: 'Yazirian', family: 'Yazirian' },
];

export const PROFICIENT: Readonly<Partial<Record<Race, readonly Race[]>>> = {
  Dralasite: ['Human', 'Yazirian'],
  Human: ['Dralasite', 'Yazirian'],
  Yazirian: ['Human'],
};

export const SATHAR_VOICE: readonly Language['family'][] = ['Human', 'Yazirian', 'Pangal'];

export const costToReach = (level: number): number =>
  LANGUAGE_LEVELS.slice(0, level).reduce((total, { cost }) => total + cost, 0);

export const racialLanguages = (race: Race): Language[] => LANGUAGES.filter(({ family }) => family === race);

/** The most that may go to racial abilities. */
export const racialAllowance = (rolled: number): number => Math.floor(rolled / 2);

/** A new character's choices, which may be illegal. */
export interface LanguagePlan {
  readonly race: Race;
  /** Which racial language is the free one. Any name that does not fit the race means its commonest. */
  readonly mother?: string;
  /** The dice alone, without the fixed points. */
  readonly rolled: number;
  readonly racial?: number;
  readonly levels: Levels;
  /** Holds Pangal to the limit of a foreign language. */
  readonly pangalForeign?: boolean;
}

export interface Study extends Language {
  readonly free: number;
  readonly level: number;
  readonly limit: number;
  readonly cost: number;
  readonly comprehension: number;
  readonly writtenOnly: boolean;
}

export interface PlannedLanguages {
  readonly mother: string;
  readonly studies: readonly Study[];
  readonly points: number;
  /** They add up to the points left. */
  readonly terms: readonly Term[];
  readonly problems: readonly Problem[];
}

function limitOf({ family }: Language, { race, pangalForeign }: LanguagePlan): number {
  if (family === 'Sathar' && race !== 'Sathar') return 0;
  const proficient = family === 'Pangal' ? !pangalForeign : family === race || PROFICIENT[race]?.includes(family);
  return proficient ? LANGUAGE_LEVELS.length : FOREIGN_LIMIT;
}

function studyOf(language: Language, plan: LanguagePlan, mother: string): Study {
  const { name, family } = language;
  const free = name === mother || family === 'Pangal' ? FREE_LEVEL : 0;
  const level = Math.max(free, plan.levels[name] ?? 0);
  return {
    ...language,
    free,
    level,
    limit: limitOf(language, plan),
    cost: costToReach(level) - costToReach(free),
    comprehension: LANGUAGE_LEVELS[level - 1]?.comprehension ?? 0,
    writtenOnly: plan.race === 'Sathar' && family !== 'Sathar' && !SATHAR_VOICE.includes(family),
  };
}

const POINTS_RULE = '/other-games/star-frontiers/languages/#starting-languages';

export function planLanguages(plan: LanguagePlan): PlannedLanguages {
  const { race, rolled, racial = 0 } = plan;
  const own = racialLanguages(race).map(({ name }) => name);
  const mother = own.find((name) => name === plan.mother) ?? (own[0] as string);
  const studies = LANGUAGES.map((language) => studyOf(language, plan, mother));
  const points = LANGUAGE_POINTS.modifier + rolled;
  const terms = [
    term(points, 'points', POINTS_RULE),
    term(-racial, 'racial abilities', POINTS_RULE),
    ...studies.map(({ cost, name }) => term(-cost, name, '/other-games/star-frontiers/languages/#levels-of-mastery')),
  ];

  const problems: Problem[] = studies
    .filter(({ level, limit }) => level > limit)
    .map(({ name, limit }) => ({
      text: limit
        ? `A ${race} is not proficient in ${name}, and stops at level ${limit}.`
        : `No other race has deciphered ${name}.`,
      rule: '/other-games/star-frontiers/languages/#who-can-speak-what',
    }));
  if (racial > racialAllowance(rolled)) {
    const text = `Racial abilities can take ${count(racialAllowance(rolled), 'point')} at most.`;
    problems.push({ text, rule: POINTS_RULE });
  }
  if (totalOf(terms) < 0)
    problems.push({ text: `You are ${count(-totalOf(terms), 'point')} over.`, rule: POINTS_RULE });
  return { mother, studies, points, terms, problems };
}
