import type { Dice } from '../../dice/dice.ts';
import { certain, follow, type Outcome } from '../../dice/odds.ts';
import { type Term, term } from '../../dice/working.ts';
import { type SkillRoll, skillRoll } from './skill-roll.ts';

export const EXTRA_ACTION_PENALTY = -2;

/** What every roll of a round loses when it holds this many actions. */
export const actionsTerm = (actions: number): Term =>
  term(EXTRA_ACTION_PENALTY * (actions - 1), `for ${actions} actions`, '/rules/actions/#multiple-actions');

/** The same roll made several times in one round. */
export const rollActions = (terms: readonly Term[], actions: number, dice: Dice): SkillRoll[] =>
  Array.from({ length: actions }, (_, at) =>
    skillRoll([...terms, actionsTerm(actions)], dice, actions > 1 ? `Action ${at + 1}` : undefined),
  );

/** The chance of each number of successes from `rollActions`, from the fewest to the most. */
export function successOdds(terms: readonly Term[], actions: number): Outcome<number>[] {
  const each = [...terms, actionsTerm(actions)];
  let outcomes = certain(0);
  for (let done = 0; done < actions; done++) {
    outcomes = follow(outcomes, (successes, dice) => successes + Number(skillRoll(each, dice).success));
  }
  return outcomes.sort((a, b) => a.value - b.value);
}
