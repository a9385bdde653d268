import type { Dice } from '../../../dice/dice.ts';
import { formula, rollFormula } from '../../../dice/formula.ts';
import { chanceOf, odds } from '../../../dice/odds.ts';
import { type Term, term, totalOf } from '../../../dice/working.ts';
import { pointsOf } from './build.ts';
import { CHECK_DIE } from './materials.ts';

export const BUG_PENALTY = formula(1, 6);
export const WORKSHOP_HOURS = formula(4, 6);
export const FIELD_REPAIR = { minutes: 5, rounds: 50 } as const;
export const REDESIGN_PER_PENALTY = 50;

export const TRIGGERS = [
  { id: 'natural-1', name: 'Natural 1' },
  { id: 'threat', name: 'Critical threat' },
  { id: 'whim', name: 'Game master’s whim' },
] as const;

export type TriggerId = (typeof TRIGGERS)[number]['id'];

export const REPAIRS = [
  { id: 'combat', name: 'In combat', dc: 20 },
  { id: 'field', name: 'In the field', dc: 15 },
  { id: 'workshop', name: 'In a workshop', dc: 10 },
] as const;

export type Repair = (typeof REPAIRS)[number];

export interface Attempt {
  readonly repair: Repair['id'];
  readonly total: number;
  readonly dc: number;
  readonly hours?: number;
}

export interface Bug {
  readonly aspect: string;
  readonly trigger: TriggerId;
  readonly penalty: number;
  /** A design flaw that was found in another copy of the device. */
  readonly inherited: boolean;
  readonly attempts: readonly Attempt[];
  /** The points of each Craft check made to design it out. */
  readonly redesign: readonly number[];
}

export interface Device {
  /** The prototype modifier on the day that it was finished. */
  readonly built: number;
  readonly bugs: readonly Bug[];
}

export const modifierLeft = ({ built, bugs }: Device): number => Math.max(0, built - bugs.length);

export const newBug = (aspect: string, trigger: TriggerId, dice: Dice): Bug => ({
  ...inheritedFlaw(aspect, trigger, rollFormula(BUG_PENALTY, dice, 'Penalty')),
  inherited: false,
});

export const inheritedFlaw = (aspect: string, trigger: TriggerId, penalty: number): Bug => ({
  aspect,
  trigger,
  penalty,
  inherited: true,
  attempts: [],
  redesign: [],
});

export const repairTerms = ({ dc, name }: Repair, modifier: number): Term[] => [
  term(dc, name.toLowerCase(), '/other-games/blood-and-space/bugs/#three-repairs'),
  term(modifier, 'modifier', '/other-games/blood-and-space/building/#the-prototype-modifier'),
];

export const mended = ({ total, dc }: Attempt): boolean => total >= dc;

const repairCheck = (repair: Repair, modifier: number, skill: number, dice: Dice): Attempt => ({
  repair: repair.id,
  total: dice.roll(CHECK_DIE.sides, 'Repair') + skill,
  dc: totalOf(repairTerms(repair, modifier)),
});

export const attemptRepair = (repair: Repair, modifier: number, skill: number, dice: Dice): Attempt => ({
  ...repairCheck(repair, modifier, skill, dice),
  ...(repair.id === 'workshop' && { hours: rollFormula(WORKSHOP_HOURS, dice, 'Hours') }),
});

export const repairChance = (repair: Repair, modifier: number, skill: number): number =>
  chanceOf(
    odds((dice) => repairCheck(repair, modifier, skill, dice)),
    mended,
  );

/** The chance of failing every one of these repairs. */
export const flawChance = (repairs: readonly Repair[], modifier: number, skill: number): number =>
  repairs.reduce((chance, repair) => chance * Math.max(0, 1 - repairChance(repair, modifier, skill)), 1);

/** The same for a bug that has yet to appear, and will lower the modifier when it does. */
export const nextFlawChance = (device: Device, skill: number): number =>
  flawChance(REPAIRS, modifierLeft(device) - 1, skill);

/** The repairs still open. One that was passed over is lost. */
export function repairsLeft({ inherited, attempts }: Bug): Repair[] {
  if (inherited || attempts.some(mended)) return [];
  return REPAIRS.slice(REPAIRS.findIndex(({ id }) => id === attempts.at(-1)?.repair) + 1);
}

export const redesignCost = (penalty: number): number => penalty * REDESIGN_PER_PENALTY;

export const redesignToGo = ({ penalty, redesign }: Bug): number =>
  Math.max(
    0,
    redesign.reduce((left, points) => left - points, redesignCost(penalty)),
  );

export const redesignCheck = (craft: number, dice: Dice): number =>
  pointsOf({ face: dice.roll(CHECK_DIE.sides, 'Craft'), craft, bonus: 0 });

export type BugState = 'active' | 'repaired' | 'design flaw' | 'designed out';

export function stateOf(bug: Bug): BugState {
  if (bug.attempts.some(mended)) return 'repaired';
  if (repairsLeft(bug).length > 0) return 'active';
  return redesignToGo(bug) > 0 ? 'design flaw' : 'designed out';
}
