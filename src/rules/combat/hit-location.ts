import type { Dice } from '../../dice/dice.ts';
import { formula } from '../../dice/formula.ts';
import { type Term, term } from '../../dice/working.ts';
import type { HouseRules } from '../house-rules.ts';

export const LOCATION_DIE = formula(1, 6);
export const PHYSICAL_BONUS = 2;

/** `called` is the modifier for picking the location instead of rolling it. The torso cannot be picked. */
export const LOCATIONS = [
  { id: 'arm', name: 'Arm', from: 1, to: 1, damage: -1, called: -5 },
  { id: 'leg', name: 'Leg', from: 2, to: 2, damage: -1, called: -5 },
  { id: 'torso', name: 'Torso', from: 3, to: 5, damage: 0, called: undefined },
  { id: 'head', name: 'Head', from: 6, to: 6, damage: 1, called: -6 },
] as const;

export type Location = (typeof LOCATIONS)[number];

export const BODY_PARTS = ['head', 'torso', 'left-arm', 'right-arm', 'left-leg', 'right-leg'] as const;

export type BodyPart = (typeof BODY_PARTS)[number];

export const partName = (part: BodyPart): string => part.replace('-', ' ');

export const locationOf = (part: BodyPart): Location => LOCATIONS.find(({ id }) => part.endsWith(id)) as Location;

export interface LocationRoll {
  readonly part: BodyPart;
  readonly total: number;
  /** The total ran past the last row, so a ruling chose it. */
  readonly offTable: boolean;
}

const LAST_ROW = LOCATIONS[3];

/** Where a hit lands. `physical` is for Brawling and Melee. A limb takes one more die: low for left, high for right. */
export function rollLocation(physical: boolean, rules: HouseRules, dice: Dice): LocationRoll {
  const bonus = physical ? PHYSICAL_BONUS : 0;
  const keep = rules.rerollHighBlows ? (face: number): boolean => face + bonus <= LAST_ROW.to : undefined;
  const total = dice.roll(LOCATION_DIE.sides, 'Location', keep) + bonus;
  const { id } = LOCATIONS.find(({ to }) => total <= to) ?? LAST_ROW;
  const side = (): 'left' | 'right' =>
    dice.roll(LOCATION_DIE.sides, 'Side') <= LOCATION_DIE.sides / 2 ? 'left' : 'right';
  return { part: id === 'arm' || id === 'leg' ? `${side()}-${id}` : id, total, offTable: total > LAST_ROW.to };
}

export const locationTerm = (part: BodyPart): Term =>
  term(locationOf(part).damage, partName(part), '/rules/ranged-combat/#hit-location');
