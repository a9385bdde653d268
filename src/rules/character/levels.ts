import { kept } from '../../dice/kept.ts';
import { capitalise } from '../../text/format.ts';
import type { HouseRules } from '../house-rules.ts';
import type { Character, SkillChoice, SkillRef } from './character.ts';
import { listedSkill, SKILLS, type SkillId } from './skills.ts';
import type { StatId } from './stats.ts';
import { untrainedLevel } from './untrained.ts';

/** A total of points that may be spent on one skill, and how far above its stat that puts the level. */
export interface Rung {
  readonly points: number;
  readonly raise: number;
}

const rung = (points: number, raise: number): Rung => ({ points, raise });

/** The legal spends on each kind of skill, from the cheapest. */
export const LADDERS = {
  starting: [rung(0, 0), rung(1, 1), rung(2, 2)],
  dearStarting: [rung(0, 0), rung(2, 1)],
  bought: [rung(1, 0), rung(3, 1)],
  double: [rung(2, 0)],
} as const;

export const isStarting = (skill: string, rules: HouseRules): boolean =>
  Boolean(listedSkill(skill)?.starting) && !(skill === 'melee' && rules.boughtMelee);

export function ladderOf(skill: string, rules: HouseRules): readonly Rung[] {
  if (isStarting(skill, rules)) return rules.dearStartingSkills ? LADDERS.dearStarting : LADDERS.starting;
  return listedSkill(skill)?.double ? LADDERS.double : LADDERS.bought;
}

/** A custom skill that names no stat counts as something learnt. */
export const statOf = ({ skill, stat }: SkillRef): StatId => listedSkill(skill)?.stat ?? stat ?? 'in';

/** "Science (Geology)". */
export const skillName = ({ skill, specialty }: SkillRef): string =>
  (listedSkill(skill)?.name ?? capitalise(skill)) + (specialty ? ` (${specialty})` : '');

/** Equal for two references to one skill, however its name was typed. */
export const skillKey = ({ skill, specialty = '' }: SkillRef): string =>
  `${skill.trim()}/${specialty.trim()}`.toLowerCase();

const indexes = new WeakMap<Character['skills'], Map<string, SkillChoice>>();

/** The first choice made for a skill, or an empty one. */
export function choiceOf({ skills }: Character, ref: SkillRef): SkillChoice {
  const byKey = kept(indexes, skills, () => new Map(skills.toReversed().map((choice) => [skillKey(choice), choice])));
  return byKey.get(skillKey(ref)) ?? { ...ref, points: 0 };
}

/** Undefined if the choice does not give the skill at all. */
export function levelOf({ stats, houseRules }: Character, choice: SkillChoice): number | undefined {
  const reached = ladderOf(choice.skill, houseRules).findLast(({ points }) => points <= choice.points);
  return choice.level ?? (reached && stats[statOf(choice)] + reached.raise);
}

export interface OwnedSkill extends SkillChoice {
  readonly key: string;
  readonly name: string;
  readonly stat: StatId;
  readonly level: number;
}

/** What has been spent on a listed skill: a choice for each specialty, or an empty one. */
function choicesFor({ skills }: Character, id: SkillId): SkillChoice[] {
  const chosen = skills.filter(({ skill }) => skill === id);
  return chosen.length > 0 ? chosen : [{ skill: id, points: 0 }];
}

/** The book's skills in its order, then the custom ones. */
const choicesOf = (character: Character): SkillChoice[] => [
  ...SKILLS.flatMap(({ id }) => choicesFor(character, id)),
  ...character.skills.filter(({ skill }) => !listedSkill(skill)),
];

/** The skills that a character has, starting skills included. */
export const ownedSkills = (character: Character): OwnedSkill[] =>
  choicesOf(character).flatMap((choice) => {
    const level = levelOf(character, choice);
    if (level === undefined) return [];
    return { ...choice, key: skillKey(choice), name: skillName(choice), stat: statOf(choice), level };
  });

/** The level of a skill that the character has: for Drive, Technician and Science, of the best specialty. */
export function skillLevel(character: Character, id: SkillId): number | undefined {
  const levels = choicesFor(character, id).flatMap((choice) => levelOf(character, choice) ?? []);
  return levels.length > 0 ? Math.max(...levels) : undefined;
}

/** The level to roll against, trained or not, under the table's rules. Undefined if there is no roll. */
export function usableLevel(character: Character, id: SkillId, rules: HouseRules): number | undefined {
  const allowed = id === 'melee' || rules.untrainedRolls;
  return skillLevel(character, id) ?? (allowed ? untrainedLevel(character.stats[statOf({ skill: id })]) : undefined);
}

/** What is rolled to stay conscious: the better of Strength and Stamina. */
export const enduranceLevel = (character: Character): number =>
  Math.max(character.stats.st, skillLevel(character, 'stamina') ?? 0);

/** The better Medicine skill. Undefined if there is no roll. */
export function medicineLevel(character: Character, rules: HouseRules): number | undefined {
  const levels = [usableLevel(character, 'first-aid', rules), skillLevel(character, 'surgery')];
  return levels.some((level) => level !== undefined) ? Math.max(...levels.map((level) => level ?? 0)) : undefined;
}
