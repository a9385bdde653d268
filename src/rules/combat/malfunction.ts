import type { Dice } from '../../dice/dice.ts';
import { type Formula, formula, rollFormula } from '../../dice/formula.ts';
import type { RuleRef } from '../../dice/working.ts';
import { SKILL_DIE } from '../core/skill-roll.ts';
import type { Weapon, WeaponFamily } from './weapons.ts';

export const MALFUNCTION_DIE = formula(1, 6);

/** The face of the attack die that puts slug guns and lasers at risk. */
export const RISKY_FACE = SKILL_DIE.sides;

interface Fault {
  readonly name: 'Jam' | 'Overheat';
  /** What calls for the check: the attack die's worst face, or any shot of a turn after the first. */
  readonly after: 'risky-face' | 'extra-shot';
  /** Faces of the check that stop the gun, and for how many rounds. The other faces do nothing. */
  readonly results: readonly { readonly faces: readonly number[]; readonly rounds: number | Formula }[];
  readonly rule: RuleRef;
}

export const FAULTS: Readonly<Partial<Record<WeaponFamily, Fault>>> = {
  slug: {
    name: 'Jam',
    after: 'risky-face',
    results: [
      { faces: [1], rounds: 1 },
      { faces: [6], rounds: formula(1, 6, 1) },
    ],
    rule: '/rules/weapons/#slug-guns',
  },
  laser: {
    name: 'Overheat',
    after: 'risky-face',
    results: [{ faces: [6], rounds: 2 }],
    rule: '/rules/weapons/#lasers',
  },
  plasma: {
    name: 'Overheat',
    after: 'extra-shot',
    results: [
      { faces: [1, 2], rounds: 1 },
      { faces: [5, 6], rounds: formula(1, 6) },
    ],
    rule: '/rules/weapons/#plasma-guns',
  },
};

export interface Malfunction {
  readonly name: Fault['name'];
  readonly face: number;
  /** How many rounds after this one the gun is out of action. At 0 it passed the check. */
  readonly rounds: number;
  readonly rule: RuleRef;
}

/** The check that a shot calls for, if any. `shot` counts from 0 within the turn, and `attackFace` is its natural roll. */
export function checkMalfunction(
  { family }: Weapon,
  shot: number,
  attackFace: number,
  dice: Dice,
): Malfunction | undefined {
  const fault = FAULTS[family];
  if (!fault || !(fault.after === 'extra-shot' ? shot > 0 : attackFace === RISKY_FACE)) return undefined;
  const face = dice.roll(MALFUNCTION_DIE.sides, `${fault.name} check`);
  const lasts = fault.results.find(({ faces }) => faces.includes(face))?.rounds ?? 0;
  const rounds = typeof lasts === 'number' ? lasts : rollFormula(lasts, dice, 'Rounds out of action');
  return { name: fault.name, face, rounds, rule: fault.rule };
}
