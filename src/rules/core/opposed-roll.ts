import type { Dice } from '../../dice/dice.ts';
import { formula } from '../../dice/formula.ts';
import { chanceOf, odds } from '../../dice/odds.ts';
import { type Term, term, totalOf } from '../../dice/working.ts';

export const OPPOSED_DIE = formula(1, 6);

/** One side of a contest: a level and its modifiers. */
export interface Contestant {
  readonly name: string;
  readonly terms: readonly Term[];
}

export interface Exchange {
  /** Each side's working, die included. */
  readonly sides: readonly [readonly Term[], readonly Term[]];
  /** The first side's total less the second's. */
  readonly lead: number;
}

export interface OpposedRoll extends Exchange {
  readonly winner: Contestant;
  readonly margin: number;
  /** How many ties were rolled again before this result. */
  readonly ties: number;
}

function exchange(first: Contestant, second: Contestant, dice: Dice): Exchange {
  const roll = ({ name, terms }: Contestant): Term[] => [
    ...terms,
    term(dice.roll(OPPOSED_DIE.sides, name), 'rolled', '/rules/opposed-rolls/#making-an-opposed-roll'),
  ];
  const sides = [roll(first), roll(second)] as const;
  return { sides, lead: totalOf(sides[0]) - totalOf(sides[1]) };
}

/** Rolls until there is a winner, so weigh it with `winChance` and not with `odds`. */
export function opposedRoll(first: Contestant, second: Contestant, dice: Dice): OpposedRoll {
  for (let ties = 0; ; ties++) {
    const { sides, lead } = exchange(first, second, dice);
    if (lead !== 0) return { sides, lead, ties, winner: lead > 0 ? first : second, margin: Math.abs(lead) };
  }
}

/** The first side's chance. A tie only starts the contest again, so it is the share of wins among decided exchanges. */
export function winChance(first: Contestant, second: Contestant): number {
  const leads = odds((dice) => exchange(first, second, dice).lead);
  return chanceOf(leads, (lead) => lead > 0) / chanceOf(leads, (lead) => lead !== 0);
}
