import type { Term } from '../../dice/working.ts';
import type { HouseRules } from '../house-rules.ts';
import type { Attack, AttackResult } from './attack.ts';
import { type Defence, debtTerm } from './defence.ts';
import { reloadRounds, type Weapon } from './weapons.ts';

/** One weapon in one fighter's hands. */
export interface WeaponState {
  /** Shots since it was loaded. */
  readonly fired: number;
  /** Those of them that were fired in the present turn. */
  readonly inTurn?: number;
  /** How many of its owner's turns must end before it can be used, after a malfunction or during a reload. */
  readonly idle: number;
}

/** What a fighter carries from one turn to the next, wounds apart, in plain JSON. */
export interface Footing {
  /** The points of a dodge, which stands against every attack until the fighter's next turn. */
  readonly dodge: number;
  /** The points owed for that dodge and for parries. */
  readonly debt: number;
  /** They have attacked in the present turn, which settles the debt as it ends. */
  readonly attacked?: boolean;
  /** Rounds spent aiming at one target. */
  readonly aim: number;
  /** How many of the fighter's turns must end before they can act, while reloading or after a dive. */
  readonly busy: number;
  /** By weapon id. One that is absent is loaded and ready. */
  readonly weapons: Readonly<Record<string, WeaponState>>;
}

export const FRESH_FOOTING: Footing = { dodge: 0, debt: 0, aim: 0, busy: 0, weapons: {} };

export const weaponState = ({ weapons }: Footing, { id }: Weapon): WeaponState => weapons[id] ?? { fired: 0, idle: 0 };

export const shotsLeft = (footing: Footing, weapon: Weapon): number | undefined =>
  weapon.ammo && Math.max(0, weapon.ammo - weaponState(footing, weapon).fired);

export const withWeapon = (footing: Footing, { id }: Weapon, state: WeaponState): Footing => ({
  ...footing,
  weapons: { ...footing.weapons, [id]: state },
});

/** Aim is lost by moving, defending, being hit, changing target or doing anything else. */
export const disturbed = (footing: Footing): Footing => ({ ...footing, aim: 0 });

export const afterAiming = (footing: Footing): Footing => ({ ...footing, aim: footing.aim + 1 });

/** Each parry is paid for. A dodge is paid for once, so a later one costs only what it adds. */
export function afterDefence(footing: Footing, { kind, points }: Defence): Footing {
  if (points === 0) return footing;
  const dodge = kind === 'dodge' ? Math.max(footing.dodge, points) : footing.dodge;
  return { ...disturbed(footing), dodge, debt: footing.debt + (kind === 'dodge' ? dodge - footing.dodge : points) };
}

/** A dive that succeeds costs the next turn. Someone who dives during their own has that one still to end. */
export const afterDive = (footing: Footing, onOwnTurn = false): Footing => ({
  ...disturbed(footing),
  busy: Math.max(footing.busy, onOwnTurn ? 2 : 1),
});

/** The target's footing once an attack is over. */
export function afterBeingAttacked(footing: Footing, { defence, strikes }: AttackResult): Footing {
  const defended = afterDefence(footing, defence);
  if (strikes.some(({ damage }) => damage?.dive?.success)) return afterDive(defended);
  return strikes.some(({ damage }) => damage) ? disturbed(defended) : defended;
}

/** The attacker's footing once an attack is over. */
export function afterAttacking(footing: Footing, { weapon }: Attack, { strikes, stoppage }: AttackResult): Footing {
  const { fired, inTurn = 0 } = weaponState(footing, weapon);
  return withWeapon({ ...disturbed(footing), attacked: true }, weapon, {
    fired: fired + strikes.length,
    inTurn: inTurn + strikes.length,
    idle: stoppage ? stoppage.rounds + 1 : 0,
  });
}

/** Takes this turn, and the next as well for a laser. It does not clear a malfunction. */
export function afterReloading(footing: Footing, weapon: Weapon): Footing {
  const busy = reloadRounds(weapon);
  const idle = Math.max(busy, weaponState(footing, weapon).idle);
  return withWeapon({ ...disturbed(footing), busy }, weapon, { fired: 0, idle });
}

/** What defending takes from a roll that is not an attack. */
export const debtOnOtherRolls = ({ debt }: Footing, rules: HouseRules): Term =>
  debtTerm(rules.defenceCostsAttackOnly ? 0 : debt);

/** Call it as each of the fighter's own turns ends, even one that was lost. */
export function afterTurn({ attacked, ...footing }: Footing, rules: HouseRules): Footing {
  const tick = (turns: number): number => Math.max(0, turns - 1);
  const weapons = Object.entries(footing.weapons).map(([id, { fired, idle }]) => [id, { fired, idle: tick(idle) }]);
  return {
    ...footing,
    dodge: 0,
    debt: rules.defenceCostsAttackOnly && !attacked ? footing.debt : 0,
    busy: tick(footing.busy),
    weapons: Object.fromEntries(weapons),
  };
}
