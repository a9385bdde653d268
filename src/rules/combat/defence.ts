import { type Term, term } from '../../dice/working.ts';
import { actionsTerm } from '../core/actions.ts';
import { attackLevel, type Fighter } from './fighter.ts';
import { isClose, type Weapon } from './weapons.ts';

/** Points put against an attack. They are declared before the roll and owed whatever it shows. */
export interface Defence {
  readonly kind: 'dodge' | 'parry';
  readonly points: number;
}

export const NO_DEFENCE: Defence = { kind: 'dodge', points: 0 };

export const closeDodgePool = (agility: number): number => Math.ceil(agility / 2);

export const rangedDodgePool = (agility: number): number => agility;

/** What a dodge of so many points is worth against a laser. All of them are still owed. */
export const dodgeAgainstLaser = (points: number): number => Math.ceil(points / 2);

/** A fist can be met with either skill, and a weapon only with Melee. Each blow after the first costs as an action would. */
export function parryPool(defender: Fighter, against: Weapon, blows: number): number {
  const melee = attackLevel(defender, 'melee') ?? 0;
  const level = against.family === 'body' ? Math.max(melee, defender.skills.brawling ?? 0) : melee;
  return isClose(against) ? Math.max(0, level + actionsTerm(blows).value) : 0;
}

/** The most points that can count against an attack. Wounds do not shrink it. */
export function defencePool(kind: Defence['kind'], defender: Fighter, against: Weapon, blows: number): number {
  if (kind === 'parry') return parryPool(defender, against, blows);
  return isClose(against) ? closeDodgePool(defender.ag) : rangedDodgePool(defender.ag);
}

/** What a defence takes from each of the attacker's rolls. */
export function defenceTerm({ kind, points }: Defence, against: Weapon): Term {
  if (kind === 'parry') return term(-points, 'parry', '/rules/close-combat/#parrying');
  if (isClose(against)) return term(-points, 'dodge', '/rules/close-combat/#dodging');
  return against.family === 'laser'
    ? term(-dodgeAgainstLaser(points), 'dodge, halved', '/rules/weapons/#lasers')
    : term(-points, 'dodge', '/rules/ranged-combat/#dodging');
}

export const debtTerm = (debt: number): Term =>
  term(-debt, 'for defending', '/rules/close-combat/#the-price-of-a-defence');
