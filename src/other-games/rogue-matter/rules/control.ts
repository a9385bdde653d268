import type { Dice } from '../../../dice/dice.ts';
import { formula, rollFormula } from '../../../dice/formula.ts';
import { chanceOf, odds } from '../../../dice/odds.ts';
import { type Term, term, totalOf } from '../../../dice/working.ts';
import type { Motion } from './movement.ts';

const CONTROL = '/other-games/rogue-matter/movement/#the-control-roll';
const LOSS = '/other-games/rogue-matter/losing-control/#how-bad-it-is';

export const PERCENTILE = formula(1, 100);
export const LOSS_SPEED_DIVISOR = 5;
export const OVERSTEER_CAP = 50;
/** The one swing of the tail, in degrees, that survives from the oversteer table. */
export const OVERSTEER_EXAMPLE = 45;

export const HANDLING = [
  { id: 'high', name: 'High', shift: -20 },
  { id: 'medium', name: 'Medium', shift: 0 },
  { id: 'low', name: 'Low', shift: 20 },
] as const;

export type HandlingId = (typeof HANDLING)[number]['id'];

/** A place on the control table. Radius 0 stands for a straight line. */
export interface Place {
  readonly speed: number;
  readonly radius: number;
}

export interface Cell extends Place {
  readonly chance: number;
}

/** All that is left of the control table and its modifiers, preserved by the book's example. */
export const KNOWN_CELL: Cell = { speed: 40, radius: 10, chance: 50 };
export const KNOWN_BRAKING = { by: 10, modifier: -10 } as const;

export interface Control {
  readonly roll: number;
  readonly target: number;
  /** The working of the total for the loss of control table, if the roll failed. */
  readonly loss?: readonly Term[];
}

const lookUpSpeed = (speed: number, handling: HandlingId): number =>
  Math.max(0, speed + (HANDLING.find(({ id }) => id === handling)?.shift ?? 0));

/** The roll is made before the speed changes, but on the new bend. */
export const placeFor = (before: Motion, next: Motion, handling: HandlingId): Place => ({
  speed: lookUpSpeed(before.speed, handling),
  radius: next.steering === 'straight' ? 0 : next.radius,
});

const isAt = (cell: Cell, place: Place): boolean => cell.speed === place.speed && cell.radius === place.radius;

export const chanceAt = (cells: readonly Cell[], place: Place): number | undefined =>
  cells.find((cell) => isAt(cell, place))?.chance;

export const withCell = (cells: readonly Cell[], cell: Cell): Cell[] =>
  [...cells.filter((other) => !isAt(other, cell)), cell].sort((a, b) => a.speed - b.speed || a.radius - b.radius);

/** Why this sector needs a control roll. With no reasons, it needs none. */
export function dangersOf(before: Motion, next: Motion, hazard: number): string[] {
  const bend = next.steering !== 'straight';
  return [
    next.speed > before.speed && 'speeding up',
    next.speed < before.speed && 'braking',
    bend && next.steering !== before.steering && 'a new bend',
    bend && next.steering === before.steering && next.radius < before.radius && 'a tighter bend',
    hazard !== 0 && 'a hazard',
  ].filter((danger) => danger !== false);
}

export const controlTerms = (chance: number, modifier: number, hazard: number): Term[] => [
  term(chance, 'control table', CONTROL),
  term(modifier, 'modifier', CONTROL),
  term(hazard, 'hazard', '/other-games/rogue-matter/movement/#hazards'),
];

const lossTerms = (missedBy: number, speed: number, dice: Dice): Term[] => [
  term(rollFormula(PERCENTILE, dice, 'Loss of control'), 'rolled', LOSS),
  term(missedBy, 'missed by', LOSS),
  term(Math.floor(speed / LOSS_SPEED_DIVISOR), 'speed', LOSS),
];

export const holds = (target: number, dice: Dice): boolean => rollFormula(PERCENTILE, dice, 'Control') <= target;

export const holdChance = (target: number): number =>
  chanceOf(
    odds((dice) => holds(target, dice)),
    Boolean,
  );

export function rollControl(target: number, speed: number, dice: Dice): Control {
  const roll = rollFormula(PERCENTILE, dice, 'Control');
  return roll <= target ? { roll, target } : { roll, target, loss: lossTerms(roll - target, speed, dice) };
}

/** The further total that oversteer calls for. */
export const rollOversteer = ({ roll, target }: Control, speed: number, dice: Dice): number =>
  Math.min(OVERSTEER_CAP, totalOf(lossTerms(roll - target, speed, dice)));

/** A deliberate slide needs a car that could lose control, and could keep it. */
export const canSlide = (target: number): boolean => target > 0 && target < PERCENTILE.sides;
