import type { Dice } from '../../../dice/dice.ts';
import { type Formula, formula, rollFormula } from '../../../dice/formula.ts';
import { type Term, term } from '../../../dice/working.ts';
import { type Criticals, check } from './check.ts';
import type { Damage } from './ship-damage.ts';

const CREW = '/other-games/serena-dawn/space-combat/#phase-6-crew-survival';

export const SURVIVAL = {
  combatReflexes: 2,
  vaccSuit: 2,
  starred: -5,
  light: 0,
  medium: -1,
  heavy: -3,
  severalHeavy: -3,
  civilian: -2,
} as const;

export const SHIP_SIZES = [
  { from: 100_000, modifier: 2 },
  { from: 50_000, modifier: 1 },
  { from: 5000, modifier: 0 },
  { from: 1000, modifier: -1 },
  { from: 0, modifier: -2 },
] as const;

export interface Injury {
  readonly name: string;
  /** The most that the roll was missed by. */
  readonly missedBy: number;
  readonly wounds: readonly (number | Formula)[];
}

export const INJURIES: readonly Injury[] = [
  { name: 'Unhurt', missedBy: -1, wounds: [] },
  { name: '1 hit', missedBy: 0, wounds: [1] },
  { name: '2 hits', missedBy: 2, wounds: [2] },
  { name: '1D6+1 hits', missedBy: 4, wounds: [formula(1, 6, 1)] },
  { name: 'Two 1D6 wounds', missedBy: 6, wounds: [formula(1, 6), formula(1, 6)] },
  { name: 'Two 2D6 wounds', missedBy: Number.POSITIVE_INFINITY, wounds: [formula(2, 6), formula(2, 6)] },
];

export interface Hand {
  readonly ht: number;
  readonly combatReflexes: boolean;
  readonly vaccSuit: boolean;
  /** The ship took a result that is marked with two stars. */
  readonly starred: boolean;
}

function damagePenalty({ medium, heavy }: Damage): number {
  if (heavy > 0) return SURVIVAL.heavy + (heavy > 1 ? SURVIVAL.severalHeavy : 0);
  return medium > 0 ? SURVIVAL.medium : SURVIVAL.light;
}

export const survivalTerms = (hand: Hand, ship: { size: number; civilian: boolean }, damage: Damage): Term[] => [
  term(hand.ht, 'HT', CREW),
  term(hand.combatReflexes ? SURVIVAL.combatReflexes : 0, 'Combat Reflexes', CREW),
  term(hand.vaccSuit ? SURVIVAL.vaccSuit : 0, 'vacc suit', CREW),
  term(hand.starred ? SURVIVAL.starred : 0, 'starred damage', CREW),
  term(damagePenalty(damage), 'damage', CREW),
  term(SHIP_SIZES.find(({ from }) => ship.size >= from)?.modifier ?? 0, 'ship size', CREW),
  term(ship.civilian ? SURVIVAL.civilian : 0, 'civilian ship', CREW),
];

export function rollInjury(target: number, criticals: Criticals, dice: Dice): Injury {
  const { margin, critical, fumble } = check(target, criticals, dice, 'Survival');
  if (critical || fumble) return INJURIES.at(critical ? 0 : -1) as Injury;
  return INJURIES.find(({ missedBy }) => -margin <= missedBy) as Injury;
}

export const rollWounds = ({ wounds }: Injury, dice: Dice): number[] =>
  wounds.map((wound) => (typeof wound === 'number' ? wound : rollFormula(wound, dice, 'Wound')));
