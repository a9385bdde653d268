import type { Dice } from '../../dice/dice.ts';
import { type Formula, formula, rollFormula } from '../../dice/formula.ts';
import { type Term, term, totalOf } from '../../dice/working.ts';
import { weapon } from '../combat/weapons.ts';
import { type SkillRoll, skillRoll } from '../core/skill-roll.ts';
import type { HouseRules } from '../house-rules.ts';
import { collisionDamage } from '../wounds/hazards.ts';
import { atSpeed, isDestroyed, stateOf, type Vehicle } from './vehicle.ts';

export const WRECK_DIE = formula(1, 6);
/** The lowest face of the wreck die that means an explosion. */
export const EXPLODES_FROM = 4;
/** Rolled for each person and thing within the radius. */
export const EXPLOSION_DAMAGE: Formula = weapon('grenade').damage;

/** Damage rolled against a vehicle, before its Body Strength. */
export interface Blow {
  readonly damage: number;
  /** A collision also hurts those aboard, and brings the vehicle to rest. */
  readonly collision?: boolean;
}

/** All that follows from one blow. */
export interface Mishap {
  readonly vehicle: Vehicle;
  /** The working of each lot of damage: the blow, then any crash that it caused. */
  readonly blows: readonly (readonly Term[])[];
  /** The threshold that the vehicle has just crossed, until the roll for it is made. */
  readonly owed?: 'control' | 'wreck';
  readonly control?: SkillRoll;
  /** The damage of the collision or crash, if there was one. */
  readonly crash?: number;
  /** The radius of the explosion in metres, if there was one. */
  readonly blast?: number;
}

/** The dice of a collision at the closing speed. Head-on, give both speeds: each vehicle takes the whole total. */
export function impactDamage(kph: number, oncomingKph = 0): Formula {
  const own = collisionDamage(kph);
  return { ...own, count: own.count + collisionDamage(oncomingKph).count };
}

const bodyTerm = ({ body }: Vehicle): Term => term(-body, 'Body Strength', '/rules/vehicles/#vehicle-statistics');

const crashTerm = (damage: number): Term => term(damage, 'collision', '/rules/vehicles/#crashes');

function absorb(before: Mishap, { damage, collision }: Blow): Mishap {
  const { vehicle: was } = before;
  const terms = [
    collision ? crashTerm(damage) : term(damage, 'damage', '/rules/weapons/#damage'),
    bodyTerm(was),
    term(Math.max(0, was.body - damage), 'to stop at 0', '/rules/vehicles/#vehicle-damage'),
  ];
  const lost = Math.min(was.hitPoints, was.damage + totalOf(terms));
  const vehicle = { ...was, damage: lost, kph: collision ? 0 : was.kph };
  const reached = stateOf(vehicle) === stateOf(was) ? undefined : stateOf(vehicle).id;
  const control = reached === 'below-half' && vehicle.kph > 0 ? 'control' : before.owed;
  return {
    ...before,
    vehicle,
    blows: [...before.blows, terms],
    owed: reached === 'destroyed' ? 'wreck' : control,
    crash: collision ? damage : before.crash,
  };
}

/** The blow alone, with nothing yet rolled for what follows from it. */
export const startMishap = (vehicle: Vehicle, blow: Blow): Mishap => absorb({ vehicle, blows: [] }, blow);

function keepControl(mishap: Mishap, driver: number, dice: Dice): Mishap {
  if (mishap.owed !== 'control') return mishap;
  const control = skillRoll([term(driver, 'Drive or Pilot', '/rules/vehicles/#control-rolls')], dice, 'Control');
  return { ...mishap, control, owed: undefined };
}

function crashOrSlow(mishap: Mishap, dice: Dice): Mishap {
  const { vehicle, control } = mishap;
  const crashes = vehicle.kph > 0 && (control?.success === false || isDestroyed(vehicle));
  if (!crashes) return { ...mishap, vehicle: atSpeed(vehicle, vehicle.kph) };
  return absorb(mishap, { damage: rollFormula(impactDamage(vehicle.kph), dice, 'Crash'), collision: true });
}

function rollWreck(mishap: Mishap, dice: Dice): Mishap {
  if (mishap.owed !== 'wreck') return mishap;
  const explodes = rollFormula(WRECK_DIE, dice, 'Explosion?') >= EXPLODES_FROM;
  return { ...mishap, owed: undefined, blast: explodes ? mishap.vehicle.hitPoints : undefined };
}

/** What follows a blow, in order. They are apart so that odds can merge equal states between them. */
export const mishapSteps = (driver: number): ((mishap: Mishap, dice: Dice) => Mishap)[] => [
  (mishap, dice) => keepControl(mishap, driver, dice),
  crashOrSlow,
  rollWreck,
];

/** A blow and all that follows. `driver` is the bare Drive or Pilot level: 0 if nobody able is at the controls. */
export const strikeVehicle = (vehicle: Vehicle, blow: Blow, driver: number, dice: Dice): Mishap =>
  mishapSteps(driver).reduce((mishap, step) => step(mishap, dice), startMishap(vehicle, blow));

export interface OccupantHarm {
  readonly terms: readonly Term[];
  readonly damage: number;
}

/** What one person aboard suffers. The crash is the same for all, and the explosion is rolled for each. */
export function occupantHarm({ vehicle, crash, blast }: Mishap, rules: HouseRules, dice: Dice): OccupantHarm {
  const terms = crash === undefined ? [] : [crashTerm(crash)];
  if (crash && rules.bodyShieldsOccupants && !vehicle.open) {
    terms.push({ ...bodyTerm(vehicle), value: -Math.min(crash, vehicle.body) });
  }
  if (blast) terms.push(term(rollFormula(EXPLOSION_DAMAGE, dice, 'Blast'), 'explosion', '/rules/vehicles/#wrecks'));
  return { terms, damage: totalOf(terms) };
}

/** "Damaged", "Below half, under control", "Destroyed: crashes and explodes, radius 20 m". */
export function describeMishap({ vehicle, control, crash, blast }: Mishap): string {
  const events = [crash !== undefined && 'crashes', blast && `explodes, radius ${blast} m`].filter(Boolean);
  if (events.length > 0) return `${stateOf(vehicle).name}: ${events.join(' and ')}`;
  return stateOf(vehicle).name + (control ? ', under control' : '');
}
