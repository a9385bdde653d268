import { type Term, term } from '../../dice/working.ts';

export const RUNNING_PENALTY = -2;

/** Metres in a round. */
export const walkingRate = (agility: number): number => agility;

export const runningRate = (agility: number): number => 2 * agility;

/** What a runner's other actions lose in that round. */
export const runningTerm = (running: boolean): Term =>
  term(running ? RUNNING_PENALTY : 0, 'running', '/rules/combat-round/#movement');
