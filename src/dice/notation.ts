import { figure } from '../text/format.ts';
import { accept, plain, type Reading, refuse } from '../text/reading.ts';
import type { Dice } from './dice.ts';
import { writeModifier } from './formula.ts';
import { sumOf } from './working.ts';

const NOTATION_LIMITS = { dice: 1000, sides: 100, characters: 200, modifier: 1_000_000 } as const;

/** Dice of one kind, added or taken away. */
export interface DiceGroup {
  readonly sign: 1 | -1;
  readonly count: number;
  readonly sides: number;
}

/** Any sum of dice and numbers, such as 1D6+D12−2. */
export interface Notation {
  readonly groups: readonly DiceGroup[];
  readonly modifier: number;
}

const HINT = 'Write dice like 2D6, D12 or 1D6+2.';
const NUMBER = String.raw`\d{1,3}(?:,\d{3})+|\d+`;
const PART = new RegExp(String.raw`^([+-]?)\s*(?:(${NUMBER})?\s*d\s*(\d+|%)|(${NUMBER}))\s*$`);
const whole = (digits: string): number => (digits === '%' ? 100 : Number(digits.replaceAll(',', '')));

function pastLimit({ groups, modifier }: Notation): string | undefined {
  const { dice, sides, modifier: largest } = NOTATION_LIMITS;
  if (groups.length === 0) return `There are no dice in that. ${HINT}`;
  if (groups.some((group) => group.sides < 1 || group.sides > sides)) return `A die has from 1 to ${sides} sides.`;
  if (groups.some(({ count }) => count < 1) || sumOf(groups, ({ count }) => count) > dice) {
    return `A roll has from 1 to ${figure(dice)} dice.`;
  }
  if (Math.abs(modifier) > largest) return `A roll can add or take away ${figure(largest)} at most.`;
}

/** Reads dice notation as people type or paste it: "d12", "2D6 − 2", "1D6+D12". */
export function readNotation(text: string): Reading<Notation> {
  if (text.length > NOTATION_LIMITS.characters) {
    return refuse(`Dice notation can be ${NOTATION_LIMITS.characters} characters long at most.`);
  }
  const groups: DiceGroup[] = [];
  let modifier = 0;
  const parts = plain(text)
    .replace(/\+\s*-/g, '-')
    .split(/(?=[+-])/);
  for (const part of parts.filter(Boolean)) {
    const match = PART.exec(part);
    if (!match) return refuse(`“${part.trim()}” is not dice or a whole number. ${HINT}`);
    const [, mark, count = '1', sides, number = '0'] = match;
    const sign = mark === '-' ? -1 : 1;
    if (sides) groups.push({ sign, count: whole(count), sides: whole(sides) });
    else modifier += sign * whole(number);
    if (whole(number) > NOTATION_LIMITS.modifier) modifier = Number.POSITIVE_INFINITY;
  }
  const problem = pastLimit({ groups, modifier });
  return problem ? refuse(problem) : accept({ groups, modifier });
}

const writeGroup = ({ sign, count, sides }: DiceGroup): string => `${sign < 0 ? '−' : '+'}${count}D${sides}`;

export const writeNotation = ({ groups, modifier }: Notation): string =>
  groups.map(writeGroup).join('').replace(/^\+/, '') + writeModifier(modifier);

export const rollNotation = ({ groups, modifier }: Notation, dice: Dice): number =>
  groups.reduce(
    (total, group) => total + group.sign * dice.sum(group.count, group.sides, writeGroup(group).replace('+', '')),
    modifier,
  );
