import { count } from '../../text/format.ts';
import { creditsLeft } from '../equipment/shop.ts';
import type { Character } from './character.ts';
import { type CharacterProblem, skillProblems, statProblems } from './problems.ts';

/** An unlicensed weapon is the character's problem and not the player's, so only the budget counts here. */
export function equipmentProblems(character: Character): CharacterProblem[] {
  const left = creditsLeft(character) ?? 0;
  return left < 0
    ? [{ text: `The equipment is ${count(-left, 'credit')} over budget.`, rule: '/reference/equipment/#money' }]
    : [];
}

/** Everything that stands between a draft and a finished character. */
export const problemsOf = (character: Character): CharacterProblem[] => [
  ...statProblems(character),
  ...skillProblems(character),
  ...equipmentProblems(character),
];
