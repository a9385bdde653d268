import type { Dice, Rule } from '../../../dice/dice.ts';
import { formula, rollFormula } from '../../../dice/formula.ts';
import { sumOf, totalOf } from '../../../dice/working.ts';
import { ALL_OUT, type Attack, attackTerms, dodgeTerms, shotsOf, type Target } from './attack.ts';
import { type Check, type Criticals, check, NAMED_CRITICALS } from './check.ts';

export const SURE_DODGE = 4;
export const DR_A_HIT = 1;
export const SHIP_WEAPON_FACTOR = 10;

export interface Hits {
  readonly roll: Check;
  /** What the best dodge took off the margin. One that avoids everything takes Infinity. */
  readonly dodged: number;
  readonly hits: number;
  readonly maximum: boolean;
}

export interface Wear {
  readonly through: readonly number[];
  readonly total: number;
  readonly dr: number;
}

export interface Burst extends Hits, Wear {
  readonly damage: readonly number[];
}

function dodgeWorth(dodge: Check, attack: Check): number {
  if (attack.critical) return dodge.critical ? Number.POSITIVE_INFINITY : 0;
  if (dodge.roll <= SURE_DODGE || dodge.critical) return Number.POSITIVE_INFINITY;
  return dodge.success ? dodge.margin + 1 : 0;
}

/** The attack roll and the dodges. The sums are done once, since `odds` runs the rule thousands of times. */
export function hitsRule(attack: Attack, target: Target, criticals: Criticals): Rule<Hits> {
  const [toHit, toDodge] = [totalOf(attackTerms(attack, target)), totalOf(dodgeTerms(target))];
  const dodges = { dodge: 1, 'all-out': ALL_OUT.defences, none: target.pd > 0 ? 1 : 0 }[target.defence];
  const shots = shotsOf(attack);
  return (dice) => {
    const roll = check(toHit, criticals, dice, 'Attack');
    if (!roll.success) return { roll, dodged: 0, hits: 0, maximum: false };
    let dodged = 0;
    for (let made = 0; made < dodges; made++) {
      dodged = Math.max(dodged, dodgeWorth(check(toDodge, criticals, dice, 'Dodge'), roll));
    }
    const hits = Math.min(shots, Math.max(0, 1 + Math.max(0, roll.margin) - dodged));
    const special = hits > 0 && roll.critical && (attack.rateOfFire > 1 || roll.roll <= NAMED_CRITICALS.successTo);
    // With every shot already home, only maximum damage is worth having.
    const maximum = special && (attack.onCritical === 'maximum' || hits === shots);
    return { roll, dodged, hits: special && !maximum ? shots : hits, maximum };
  };
}

export function wearArmour(damage: readonly number[], dr: number): Wear {
  const after = (hits: number): number => Math.max(0, dr - hits * DR_A_HIT);
  const through = damage.map((each, earlier) => Math.max(0, each - after(earlier)));
  return { through, total: sumOf(through), dr: after(damage.length) };
}

export function fireBurst(attack: Attack, target: Target, criticals: Criticals, dice: Dice): Burst {
  const landed = hitsRule(attack, target, criticals)(dice);
  const shot = formula(attack.damageDice, 6, attack.damageAdds + (attack.allOut === 'damage' ? ALL_OUT.damage : 0));
  const scale = attack.situations.includes('ship-firing-at-a-person') ? SHIP_WEAPON_FACTOR : 1;
  const damage = Array.from({ length: landed.hits }, (_, at) => {
    const rolled = landed.maximum ? shot.count * shot.sides + shot.modifier : rollFormula(shot, dice, `Hit ${at + 1}`);
    return Math.max(0, rolled) * scale;
  });
  return { ...landed, damage, ...wearArmour(damage, target.dr) };
}
