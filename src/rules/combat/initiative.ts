import type { Dice } from '../../dice/dice.ts';
import { formula } from '../../dice/formula.ts';
import { type Term, term, totalOf } from '../../dice/working.ts';

export const INITIATIVE_DIE = formula(1, 6);

export interface Entrant {
  readonly name: string;
  readonly agility: number;
}

/** A place in the order of turns. */
export interface Slot<T extends Entrant> {
  readonly who: T;
  readonly total: number;
  /** The totals of any rerolls that settled a tie. */
  readonly rerolls: readonly number[];
}

/** The working of an initiative total. */
export const initiativeTerms = ({ agility }: Entrant, face: number): Term[] => [
  term(agility, 'Agility', '/rules/stats/'),
  term(face, 'rolled', '/rules/combat-round/#initiative'),
];

export const initiativeTotal = (who: Entrant, dice: Dice, label = who.name): number =>
  totalOf(initiativeTerms(who, dice.roll(INITIATIVE_DIE.sides, label)));

function reroll<T extends Entrant>(slot: Slot<T>, dice: Dice): Slot<T> {
  return { ...slot, rerolls: [...slot.rerolls, initiativeTotal(slot.who, dice, `${slot.who.name}, tie`)] };
}

const latest = ({ total, rerolls }: Slot<Entrant>): number => rerolls.at(-1) ?? total;

/** Highest first. Those who tie roll again among themselves, so nobody else's place moves. */
function rank<T extends Entrant>(slots: readonly Slot<T>[], dice: Dice): Slot<T>[] {
  return [...new Set(slots.map(latest))]
    .sort((a, b) => b - a)
    .flatMap((score) => {
      const tied = slots.filter((slot) => latest(slot) === score);
      if (tied.length === 1) return tied;
      return rank(
        tied.map((slot) => reroll(slot, dice)),
        dice,
      );
    });
}

/** The order of turns for a whole fight. It rerolls until no tie is left, so it cannot be weighed with `odds`. */
export const rollInitiative = <T extends Entrant>(entrants: readonly T[], dice: Dice): Slot<T>[] =>
  rank(
    entrants.map((who) => ({ who, total: initiativeTotal(who, dice), rerolls: [] })),
    dice,
  );

/** Slots in a latecomer, who rolls off against each holder of the same total in turn. The others keep their order. */
export function joinInitiative<T extends Entrant>(order: readonly Slot<T>[], who: T, dice: Dice): Slot<T>[] {
  const slot = { who, total: initiativeTotal(who, dice), rerolls: [] };
  const goesBefore = (held: Slot<T>): boolean => rank([slot, { ...held, rerolls: [] }], dice)[0]?.who === who;
  const at = order.findIndex(goesBefore);
  return order.toSpliced(at < 0 ? order.length : at, 0, slot);
}
