import type { Dice } from '../../dice/dice.ts';
import { chanceOf, odds } from '../../dice/odds.ts';
import { totalOf } from '../../dice/working.ts';
import { successChance } from '../core/skill-roll.ts';
import type { HouseRules } from '../house-rules.ts';
import { type CriticalHit, criticalHit } from './critical-hit.ts';
import type { FacingId } from './facings.ts';
import { settleFate } from './fate.ts';
import { type Penetration, penetrate, penetrationOdds } from './penetration.ts';
import { type Defended, defend } from './ship-defence.ts';
import { type ShipWeaponId, shipWeapon } from './ship-weapons.ts';
import type { Aim, Shot } from './shot.ts';
import type { Vessel } from './vessel.ts';

interface Impact extends CriticalHit {
  readonly penetration: Penetration;
}

function impact(target: Vessel, id: ShipWeaponId, facing: FacingId, rules: HouseRules, dice: Dice): Impact {
  const weapon = shipWeapon(id);
  const penetration = penetrate(weapon, target.armour[facing], dice);
  const vessel: Vessel = weapon.damage
    ? { ...target, hull: Math.max(0, target.hull - penetration.damage) }
    : { ...target, hull: 0, fate: { kind: 'exploded' } };
  const critical = penetration.critical && vessel.hull > 0;
  return { penetration, ...(critical ? criticalHit(vessel, facing, rules, dice) : { vessel, criticals: [] }) };
}

export interface Strike extends Defended, CriticalHit {
  /** Absent if the shot was avoided. */
  readonly penetration?: Penetration;
}

/** A shot arrives on a facing: defences, damage, any critical hit, and the ship's fate. `vessel` is the target after. */
export function strike(target: Vessel, shot: Shot, facing: FacingId, rules: HouseRules, dice: Dice): Strike {
  const defended = defend(target, shot, rules, dice);
  if (defended.avoided) return { ...defended, vessel: target, criticals: [] };
  const hit = impact(target, shot.weapon, facing, rules, dice);
  return { ...defended, ...hit, vessel: settleFate(hit.vessel, dice) };
}

/** Chances from the moment of firing. `critical` counts only hits that the ship survives to roll for. */
export type ShotOdds = Readonly<Record<'onTarget' | 'lands' | 'damages' | 'critical' | 'destroys', number>>;

export function shotOdds(aimed: Aim, target: Vessel, facing: FacingId, rules: HouseRules): ShotOdds {
  const weapon = shipWeapon(aimed.shot.weapon);
  const onTarget = successChance(totalOf(aimed.terms));
  const defended = odds((dice) => defend(target, aimed.shot, rules, dice));
  const lands = onTarget * chanceOf(defended, ({ avoided }) => !avoided);
  // What befalls the crew and the weapons cannot change the hull, and their dice would multiply the branches.
  const hits = odds((dice) => impact({ ...target, crew: [], mounts: [] }, weapon.id, facing, rules, dice));
  return {
    onTarget,
    lands,
    damages: lands * (weapon.damage ? penetrationOdds(weapon, target.armour[facing]).damaged : 1),
    critical: lands * chanceOf(hits, ({ criticals }) => criticals.length > 0),
    destroys: lands * chanceOf(hits, ({ vessel }) => vessel.hull === 0),
  };
}
