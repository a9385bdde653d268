import type { Term } from '../../dice/working.ts';
import { levelTerm } from '../core/skill-roll.ts';
import type { HouseRules } from '../house-rules.ts';
import { type Vitals, woundTerm } from '../wounds/health.ts';
import type { Character } from './character.ts';
import { ownedSkills, skillLevel, usableLevel } from './levels.ts';
import { SKILLS } from './skills.ts';
import { STATS, type StatId } from './stats.ts';

/** A skill or a stat, as something to roll against. */
export interface Rollable {
  readonly name: string;
  readonly stat: StatId;
  readonly level: number;
}

export const vitalsOf = ({ stats, health }: Character): Vitals => ({ st: stats.st, health });

export const statRolls = ({ stats }: Character): Rollable[] =>
  STATS.map(({ id, name }) => ({ name, stat: id, level: stats[id] }));

/** The skills that the character lacks but may try all the same under these rules. */
export const untrainedRolls = (character: Character, rules: HouseRules): Rollable[] =>
  SKILLS.flatMap(({ id, name, stat }) => {
    const level = skillLevel(character, id) === undefined ? usableLevel(character, id, rules) : undefined;
    return level === undefined ? [] : { name: `${name}, untrained`, stat, level };
  });

/** Skills from the best down, then stats. */
export const rollsOf = (character: Character): Rollable[] => [
  ...ownedSkills(character).sort((a, b) => b.level - a.level),
  ...statRolls(character),
];

/** The level, and what the character's wounds take from it. */
export const rollTerms = (character: Character, { name, level }: Rollable): Term[] => [
  levelTerm(level, name),
  woundTerm(vitalsOf(character)),
];
