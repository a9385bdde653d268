import { count, figure, list } from '../../text/format.ts';
import type { Problem } from '../../text/problem.ts';
import type { Character, SkillChoice } from './character.ts';
import { choiceOf, ladderOf, skillName, statOf } from './levels.ts';
import { listedSkill } from './skills.ts';
import { legalMoves, skillPointsLeft, unmetNeed } from './spending.ts';
import { STAT_LEVELS, STAT_POINTS, STATS, type Stat, statPointsLeft } from './stats.ts';

export interface CharacterProblem extends Problem {
  /** Nothing is wrong so far: there are only points still to spend. */
  readonly unfinished?: boolean;
}

export function statProblems({ stats, unlocked }: Character): CharacterProblem[] {
  if (unlocked) return [];
  const rule = '/rules/stats/#sharing-out-the-points';
  const { lowest, highest } = STAT_LEVELS;
  const problems: CharacterProblem[] = STATS.filter(({ id }) => stats[id] < lowest || stats[id] > highest).map(
    ({ id, name }) => ({
      text: `${name} is ${stats[id]}, but a new character’s stats run from ${lowest} to ${highest}.`,
      rule,
    }),
  );
  const left = statPointsLeft(stats);
  if (left < 0)
    problems.push({
      text: `The stats add up to ${STAT_POINTS - left}, which is ${-left} more than the ${STAT_POINTS} allowed.`,
      rule,
    });
  if (left > 0) problems.push({ text: `${count(left, 'stat point')} still to place.`, rule, unfinished: true });
  return problems;
}

/** What is wrong with one skill, whatever else has been bought. */
export function choiceProblems(character: Character, choice: SkillChoice): CharacterProblem[] {
  if (choice.points === 0 && choice.level === undefined) return [];
  const problems: CharacterProblem[] = [];
  const name = skillName(choice);
  const need = unmetNeed(character, choice);
  if (need)
    problems.push({ text: `${name} needs ${skillName({ skill: need })} first.`, rule: '/rules/skills/#prerequisites' });
  if (listedSkill(choice.skill)?.specialties && !choice.specialty?.trim()) {
    problems.push({ text: `${name} needs a specialty.`, rule: '/rules/skills/#specialties' });
  }
  if (choiceOf(character, choice) !== choice) {
    problems.push({ text: `${name} is bought twice.`, rule: '/rules/skills/#buying-skills' });
  }
  if (character.unlocked) return problems;

  const spends = ladderOf(choice.skill, character.houseRules)
    .map(({ points }) => points)
    .filter(Boolean);
  if (choice.points > 0 && !spends.includes(choice.points)) {
    problems.push({
      text: `${name} has ${count(choice.points, 'point')} on it, but takes ${list(spends.map(figure), 'or')}.`,
      rule: '/rules/skills/#buying-skills',
    });
  }
  if (choice.level !== undefined) {
    problems.push({
      text: `${name} is set to level ${choice.level}, which needs the game master’s unlock.`,
      rule: '/rules/skills/#after-creation',
    });
  }
  return problems;
}

export function poolProblems(character: Character, { id, name }: Stat): CharacterProblem[] {
  const rule = '/rules/skills/#skill-points';
  const left = skillPointsLeft(character, id);
  if (character.unlocked || left === 0) return [];
  if (left < 0) return [{ text: `${name} skills are overspent by ${count(-left, 'point')}.`, rule }];
  const points = count(left, `${name} skill point`);
  return legalMoves(character, id).length > 0
    ? [{ text: `${points} still to spend.`, rule, unfinished: true }]
    : [{ text: `Nothing more can be bought with ${points}. Take some back, or add a skill of your own.`, rule }];
}

export const skillProblems = (character: Character): CharacterProblem[] =>
  STATS.flatMap((stat) => [
    ...poolProblems(character, stat),
    ...character.skills
      .filter((choice) => statOf(choice) === stat.id)
      .flatMap((choice) => choiceProblems(character, choice)),
  ]);
