import type { Character } from '../../rules/character/character.ts';
import { skillLevel } from '../../rules/character/levels.ts';
import { READY_MADE } from '../../rules/character/ready-made.ts';
import type { SkillId } from '../../rules/character/skills.ts';

/** A ready-made character by first name, so that an example cannot disagree with their sheet. */
export function castMember(first: string): Character {
  const member = READY_MADE.find(({ name }) => name.startsWith(`${first} `));
  if (!member) throw new Error(`No ready-made character is called ${first}`);
  return member;
}

export function castLevel(first: string, skill: SkillId): number {
  const level = skillLevel(castMember(first), skill);
  if (level === undefined) throw new Error(`${first} does not have the skill ${skill}`);
  return level;
}
