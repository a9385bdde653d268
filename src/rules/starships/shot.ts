import type { Dice } from '../../dice/dice.ts';
import { type Term, term } from '../../dice/working.ts';
import { RANGE_BANDS, rangeAt } from '../combat/range.ts';
import { sizeModifier } from '../combat/situation.ts';
import { actionsTerm } from '../core/actions.ts';
import { type SkillRoll, skillRoll } from '../core/skill-roll.ts';
import type { HouseRules } from '../house-rules.ts';
import { canAct } from '../wounds/health.ts';
import { type ShipWeaponId, shipWeapon } from './ship-weapons.ts';
import { bearing, dutyTerms, type Vessel, withMount } from './vessel.ts';

/** An order to fire one weapon. */
export interface FireOrder {
  /** Places in the firing ship's `mounts` and `crew`. */
  readonly mount: number;
  readonly gunner: number;
  /** In kilometres. */
  readonly distance: number;
  /** How many weapons this gunner fires in the round. */
  readonly actions?: number;
  /** The game master's modifier for conditions in space. */
  readonly conditions?: number;
}

/** A shot that is on target, and may yet be dodged or decoyed. */
export interface Shot {
  readonly weapon: ShipWeaponId;
  /** The range level at launch, from 1 for Short to 4 for Extreme. */
  readonly level: number;
  /** Rounds still to fly after this one. At 0 it strikes. */
  readonly roundsLeft: number;
}

export const shotAt = (weapon: ShipWeaponId, level: number): Shot => ({
  weapon,
  level,
  roundsLeft: shipWeapon(weapon).missile ? level - 1 : 0,
});

/** A missile one round further on. */
export const flyOn = (shot: Shot): Shot => ({ ...shot, roundsLeft: Math.max(0, shot.roundsLeft - 1) });

/** The working of the roll to hit, and the shot that it would make. */
export interface Aim {
  readonly terms: readonly Term[];
  readonly shot: Shot;
}

/** Lines up a shot, or gives nothing if the weapon cannot fire, its gunner cannot act or the target is out of reach. */
export function aim(attacker: Vessel, target: Vessel, order: FireOrder, rules: HouseRules): Aim | undefined {
  const mount = attacker.mounts[order.mount];
  const gunner = attacker.crew[order.gunner];
  if (!mount || !gunner || !canAct(gunner) || !bearing(attacker, mount.facing).includes(order.mount)) return undefined;
  const range = rangeAt(shipWeapon(mount.weapon).range, order.distance);
  if (!range) return undefined;
  const size = rules.shipSizeBonus ? sizeModifier(target.design.length) : 0;
  return {
    shot: shotAt(mount.weapon, RANGE_BANDS.indexOf(range.band) + 1),
    terms: [
      ...dutyTerms(attacker, gunner, 'guns'),
      term(range.modifier, `${range.band.name} range`, '/rules/starship-combat/#firing'),
      term(size, 'size', '/rules/starship-combat/#firing'),
      term(order.conditions ?? 0, 'conditions', '/rules/starship-combat/#firing'),
      actionsTerm(order.actions ?? 1),
    ],
  };
}

export interface Firing {
  readonly attacker: Vessel;
  /** Absent if the order could not be carried out, when nothing is spent. */
  readonly roll?: SkillRoll;
  /** Absent on a miss. Give it to `strike` once it has no rounds left to fly. */
  readonly shot?: Shot;
}

export function fire(attacker: Vessel, target: Vessel, order: FireOrder, rules: HouseRules, dice: Dice): Firing {
  const aimed = aim(attacker, target, order, rules);
  if (!aimed) return { attacker };
  const roll = skillRoll(aimed.terms, dice, 'To hit');
  const shotsFired = (attacker.mounts[order.mount]?.shotsFired ?? 0) + 1;
  return {
    attacker: withMount(attacker, order.mount, { shotsFired, firedThisRound: true }),
    roll,
    ...(roll.success && { shot: aimed.shot }),
  };
}
