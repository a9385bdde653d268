import { chanceOf, odds } from '../../dice/odds.ts';
import { sumOf } from '../../dice/working.ts';
import { type Entrant, initiativeTotal } from './initiative.ts';

/** The chances that one entrant's total is exactly some score, and under it. */
interface Standing {
  readonly at: number;
  readonly under: number;
}

const ways = (of: number, take: number): number => (take === 0 ? 1 : (ways(of - 1, take - 1) * of) / take);

/** Every way to take some of each count. */
const subsets = (counts: readonly number[]): number[][] =>
  counts.reduce<number[][]>(
    (taken, count) => taken.flatMap((some) => Array.from({ length: count + 1 }, (_, more) => [...some, more])),
    [[]],
  );

/** The chance that exactly `tied` of each Agility level make a score, and all the rest fall under it. */
const topChance = (score: readonly Standing[], counts: readonly number[], tied: readonly number[]): number =>
  score.reduce((chance, { at, under }, level) => {
    const [all = 0, some = 0] = [counts[level], tied[level]];
    return chance * ways(all, some) * at ** some * under ** (all - some);
  }, 1);

/**
 * Each entrant's chance of acting first. Equal Agility means an equal chance, so it counts entrants by Agility and
 * solves the rerolls: a tie among some is the same question for fewer, and a tie among all starts again.
 * The cost grows quickly with the number of different levels: it suits a table of players, not an army.
 */
export function firstTurnChances(entrants: readonly Entrant[]): number[] {
  const levels = [...new Set(entrants.map(({ agility }) => agility))];
  const totals = levels.map((agility) => odds((dice) => initiativeTotal({ name: '', agility }, dice)));
  const scores = [...new Set(totals.flat().map(({ value }) => value))].map((score) =>
    totals.map((each) => ({ at: chanceOf(each, (n) => n === score), under: chanceOf(each, (n) => n < score) })),
  );
  const solved = new Map<string, number[]>();

  function winners(counts: readonly number[]): number[] {
    const size = sumOf(counts);
    if (counts.includes(size)) return counts.map((count) => count / size);
    const known = solved.get(counts.join());
    if (known) return known;
    let wins = counts.map(() => 0);
    for (const tied of subsets(counts).filter((each) => sumOf(each) > 0 && sumOf(each) < size)) {
      const chance = sumOf(scores, (score) => topChance(score, counts, tied));
      if (chance > 0) wins = winners(tied).map((share, level) => (wins[level] ?? 0) + share * chance);
    }
    const shares = wins.map((win) => win / sumOf(wins));
    solved.set(counts.join(), shares);
    return shares;
  }

  const counts = levels.map((level) => entrants.filter(({ agility }) => agility === level).length);
  const each = winners(counts).map((share, level) => share / (counts[level] ?? 1));
  return entrants.map(({ agility }) => each[levels.indexOf(agility)] ?? 0);
}
