import type { Dice } from '../../../dice/dice.ts';
import { type Term, term } from '../../../dice/working.ts';
import { figure } from '../../../text/format.ts';
import { accept, type Reading, refuse } from '../../../text/reading.ts';
import { SMART_SHELL } from './ammunition.ts';
import { rollLocation, type Struck } from './hit-location.ts';
import { bandAt, bandsOf, needlerDivisor, type Reach } from './range.ts';
import { type ColumnRoll, rollColumn } from './resolution.ts';
import { extraTimeShift } from './skills.ts';
import { HAND_WEAPONS, type HandWeaponId, THROWN_CODE, throwLimit, type Weapon } from './weapons.ts';
import { woundOf } from './wounds.ts';

export const COVER = {
  none: { name: 'None', shift: 0 },
  soft: { name: 'Soft', shift: -1 },
  hard: { name: 'Hard', shift: -2 },
} as const;

export type CoverId = keyof typeof COVER;

export interface Attacker {
  readonly skill: number;
  readonly stamina?: number;
  readonly staminaLeft?: number;
  /** The time taken, as a multiple of the usual. */
  readonly time?: number;
  /** Column shifts from the base game, such as an attribute's. */
  readonly other?: number;
}

export interface Missile extends Attacker {
  readonly bands: readonly Reach[];
  readonly distance: number;
  readonly cover?: CoverId;
  readonly smart?: boolean;
  readonly deadsuit?: boolean;
}

export interface Melee extends Attacker {
  readonly defender: number;
  readonly weapon?: HandWeaponId;
}

export const firingBands = ({ range, fires }: Weapon, setting = 1): Reach[] =>
  bandsOf(range, { divisor: fires === 'needles' ? needlerDivisor(setting) : 1 });

export const throwingBands = (id: HandWeaponId, strength: number, dexterity: number): Reach[] =>
  bandsOf(THROWN_CODE, { limit: throwLimit(id, strength, dexterity) });

const withAttacker = (attacker: Attacker, terms: readonly Term[]): Term[] => {
  const { skill, stamina = 1, staminaLeft = stamina, time = 1, other = 0 } = attacker;
  return [
    term(skill, 'skill', '/other-games/star-frontiers/resolution/#columns'),
    ...terms,
    term(woundOf(stamina, staminaLeft)?.shift ?? 0, 'wounds', '/other-games/star-frontiers/combat/#wounds'),
    term(extraTimeShift(time), 'extra time', '/other-games/star-frontiers/skills/#getting-an-edge'),
    term(other, 'other', '/other-games/star-frontiers/skills/#getting-an-edge'),
  ];
};

/** The terms of a shot or a throw, or why it cannot be made. */
export function missileTerms(attack: Missile): Reading<Term[]> {
  const { bands, distance, cover = 'none', smart, deadsuit } = attack;
  const band = bandAt(bands, distance);
  if (band === 'too close') return refuse(`This weapon cannot fire at under ${figure(bands[0]?.from ?? 0)} m.`);
  if (band === 'out of range') return refuse(`Out of range: this attack reaches ${figure(bands.at(-1)?.to ?? 0)} m.`);
  if (smart && deadsuit && band.id !== 'point-blank') {
    return refuse('A smart shell cannot hit someone in a deadsuit beyond point blank.');
  }
  const homing = deadsuit ? SMART_SHELL.deadsuitShift : SMART_SHELL.shift;
  return accept(
    withAttacker(attack, [
      term(band.shift, `${band.name.toLowerCase()} range`, '/other-games/star-frontiers/combat/#range'),
      term(COVER[cover].shift, `${cover} cover`, '/other-games/star-frontiers/combat/#cover'),
      term(smart ? homing : 0, 'smart shell', '/other-games/star-frontiers/ammunition/#rounds'),
    ]),
  );
}

export const meleeTerms = ({ defender, weapon, ...attacker }: Melee): Term[] =>
  withAttacker(attacker, [
    term(-defender, 'defender’s skill', '/other-games/star-frontiers/combat/#melee'),
    term(weapon ? HAND_WEAPONS[weapon].shift : 0, weapon ?? '', '/other-games/star-frontiers/combat/#melee'),
  ]);

export interface AttackRoll extends ColumnRoll {
  /** Where it lands if it hits. A Black result never does. */
  readonly struck?: Struck;
}

export function rollAttack(total: number, kind: 'missile' | 'melee', dice: Dice): AttackRoll {
  const roll = rollColumn(total, dice);
  return roll.colour === 'black' ? roll : { ...roll, struck: rollLocation(kind, dice) };
}
