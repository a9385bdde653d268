import type { Dice } from '../../dice/dice.ts';
import type { Term } from '../../dice/working.ts';
import type { Fighter } from '../combat/fighter.ts';
import type { Footing } from '../combat/footing.ts';
import type { FacingId } from '../starships/facings.ts';
import type { Vessel } from '../starships/vessel.ts';
import type { HeavyWeaponId } from '../vehicles/heavy-weapons.ts';
import type { VehicleId } from '../vehicles/models.ts';
import { isDestroyed, type Vehicle } from '../vehicles/vehicle.ts';
import type { Hazard } from '../wounds/hazards.ts';
import { canAct, isDead } from '../wounds/health.ts';
import type { Id, Side, Training } from './actions.ts';
import type { Fight } from './fight.ts';

interface Member {
  readonly id: Id;
  readonly name: string;
  readonly side: Side;
  /** Fled or surrendered. */
  readonly gone?: boolean;
  /** Whom they last attacked, or else who first attacked them. */
  readonly foe?: Id;
}

export interface Person extends Member {
  readonly kind: 'person';
  readonly fighter: Fighter;
  readonly footing: Footing;
  readonly training: Training;
  readonly eases: number;
  /** How many are left of each kind, by weapon id. */
  readonly grenades: Readonly<Record<string, number>>;
  readonly source?: string;
  readonly aimingAt?: Id;
  readonly aboard?: Id;
  /** Fire or want of air, which does its damage as each round ends. */
  readonly peril?: Hazard;
  /** The weapon last used, and the metres to their foe. */
  readonly weapon?: string;
  readonly distance?: number;
  /** They are running, until their next turn begins. */
  readonly running?: boolean;
  /** As they were when last shot at, unless they have run since. */
  readonly cover?: number;
  readonly prone?: boolean;
}

/** A vehicle has no turn of its own: those aboard drive it and fire its weapons on theirs. */
export interface Craft extends Member {
  readonly kind: 'vehicle';
  readonly model: VehicleId;
  readonly vehicle: Vehicle;
  readonly driver?: Id;
  /** Each weapon's shots and stoppages stay with it, whoever fires it. */
  readonly guns: readonly { readonly weapon: HeavyWeaponId; readonly footing: Footing }[];
}

/** How one ship lies to another: the facing that she shows, and the kilometres between them. */
export interface Bearing {
  readonly facing: FacingId;
  readonly distance: number;
}

/** What the fight as a whole asks of a ship. She brings these with her, so that a fight on the ground needs none of them. */
export interface ShipRules {
  readonly fullHull: (vessel: Vessel) => number;
  readonly describeDamage: (vessel: Vessel) => string[];
  /** Undefined if nobody is fit to steer. */
  readonly helmTerms: (vessel: Vessel) => Term[] | undefined;
  readonly endRound: (vessel: Vessel) => Vessel;
  readonly flyMissiles: (fight: Fight, dice: Dice) => Fight;
}

export interface Ship extends Member {
  readonly kind: 'ship';
  readonly rules: ShipRules;
  readonly vessel: Vessel;
  readonly bearings: Readonly<Record<Id, Bearing>>;
  /** By place in the crew, for each who has acted this round: the actions declared, and those still to take. */
  readonly volleys: Readonly<Record<number, { readonly actions: number; readonly left: number }>>;
}

export type Combatant = Person | Craft | Ship;

export type OfKind<K extends Combatant['kind']> = Extract<Combatant, { kind: K }>;

/** Whether they have a place in the order of turns. */
export function takesTurns(each: Combatant): each is Person | Ship {
  if (each.gone || each.kind === 'vehicle') return false;
  return each.kind === 'person' ? canAct(each.fighter) : !each.vessel.fate && each.vessel.crew.some(canAct);
}

/** Whether anything more can happen to them. */
export function isPresent(each: Combatant): boolean {
  if (each.gone) return false;
  if (each.kind === 'person') return !isDead(each.fighter);
  return each.kind === 'vehicle' ? !isDestroyed(each.vehicle) : !each.vessel.fate;
}

export const withFighter = (person: Person, changes: Partial<Fighter>): Person => ({
  ...person,
  fighter: { ...person.fighter, ...changes },
});

/** Nobody lives through a ship's explosion. */
export function withVessel(ship: Ship, vessel: Vessel): Ship {
  const crew = vessel.crew.map((hand) => ({
    ...hand,
    health: { damage: hand.health.damage, stun: hand.health.stun, expired: true },
  }));
  return { ...ship, vessel: vessel.fate?.kind === 'exploded' ? { ...vessel, crew } : vessel };
}
