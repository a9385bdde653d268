import type { Dice } from '../../dice/dice.ts';
import { formula } from '../../dice/formula.ts';
import { kept } from '../../dice/kept.ts';
import { chanceOf, odds } from '../../dice/odds.ts';
import { type Term, term, totalOf } from '../../dice/working.ts';

export const SKILL_DIE = formula(1, 12);

export interface SkillRoll {
  readonly terms: readonly Term[];
  readonly target: number;
  readonly face: number;
  readonly success: boolean;
  /** How far under the target the die fell. It is information for the game master and decides nothing. */
  readonly margin: number;
}

/** The opening term of a roll: a skill's level, or a stat's. */
export const levelTerm = (level: number, name = 'skill'): Term =>
  term(level, name, '/rules/skill-rolls/#making-a-roll');

/** A skill or stat roll. The terms are the level and then its modifiers, which change the target and never the die. */
export function skillRoll(terms: readonly Term[], dice: Dice, label = 'Skill roll'): SkillRoll {
  const target = totalOf(terms);
  const face = dice.roll(SKILL_DIE.sides, label);
  return { terms, target, face, success: face <= target, margin: target - face };
}

const chances = new Map<number, number>();

export const successChance = (target: number): number =>
  kept(chances, target, () =>
    chanceOf(
      odds((dice) => skillRoll([levelTerm(target)], dice)),
      ({ success }) => success,
    ),
  );
