import { type Term, term } from '../../dice/working.ts';
import { endRound, unhurtVictim, type Victim } from '../wounds/damage.ts';
import { woundTerm } from '../wounds/health.ts';

export const DIZZINESS = { penalty: -2, rounds: 4 } as const;

/** One of the crew who matter in a fight. All of them are on duty, and on the bridge. */
export interface Hand extends Victim {
  readonly name: string;
  readonly agility: number;
  /** Starship Helmsman for the one at the helm, and Fire (Starship Weapons) for a gunner. */
  readonly level: number;
  /** For each spell of dizziness, the whole rounds that it has to run after this one. */
  readonly dizzy: readonly number[];
}

export const AVERAGE_LEVEL = 5;

/** Someone with average stats. */
export const averageHand = (name: string, level = AVERAGE_LEVEL): Hand => ({
  ...unhurtVictim(AVERAGE_LEVEL),
  name,
  agility: AVERAGE_LEVEL,
  level,
  dizzy: [],
});

/** What a hand's own state takes from every skill roll. */
export const handTerms = (hand: Hand): Term[] => [
  woundTerm(hand),
  term(hand.dizzy.length * DIZZINESS.penalty, 'dizzy', '/rules/starship-combat/#critical-hits'),
];

export const endHandRound = (hand: Hand): Hand => ({
  ...hand,
  health: endRound(hand),
  dizzy: hand.dizzy.flatMap((rounds) => (rounds > 0 ? rounds - 1 : [])),
});
