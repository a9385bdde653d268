import type { Heft } from '../combat/arsenal.ts';
import type { Situation } from '../combat/attack.ts';
import type { Fighter } from '../combat/fighter.ts';
import type { Scatter } from '../combat/scatter.ts';
import type { HouseRules } from '../house-rules.ts';
import type { Hand } from '../starships/crew.ts';
import type { FacingId } from '../starships/facings.ts';
import type { ShipWeaponId } from '../starships/ship-weapons.ts';
import type { Starship } from '../starships/starship.ts';
import type { HeavyWeaponId } from '../vehicles/heavy-weapons.ts';
import type { VehicleId, VehicleModel } from '../vehicles/models.ts';
import type { Hazard } from '../wounds/hazards.ts';

/** Combatants are numbered from 1 in the order that they were added. */
export type Id = number;

export type Side = 'players' | 'opponents';

/** The skills that a fight uses besides those of attack. One that is absent cannot be rolled. */
export type Training = Readonly<Partial<Record<VehicleModel['skill'] | 'medicine', number>>>;

/** Where someone came from, if it was the library: the id of their record. */
interface Sourced {
  readonly source?: string;
}

export interface PersonRecruit extends Sourced {
  readonly kind: 'person';
  readonly fighter: Fighter;
  readonly training: Training;
  /** The difficulty levels by which their medical gear eases first aid. */
  readonly eases?: number;
  /** By weapon id: the shots in a gun that is not full, and the number carried of each grenade. */
  readonly shots?: Readonly<Record<string, number>>;
}

export interface VehicleRecruit {
  readonly kind: 'vehicle';
  readonly model: VehicleId;
  readonly kph: number;
  /** A weapon fitted besides the model's own. */
  readonly fitted?: HeavyWeaponId;
  /** Someone already in the fight, or someone who arrives with it. */
  readonly driver?: Id | PersonRecruit;
}

export interface Crewman extends Hand, Sourced {
  readonly medicine?: number;
  /** Their Starship Helmsman level, whatever their post. */
  readonly helmsman?: number;
}

export interface ShipRecruit {
  readonly kind: 'ship';
  readonly design: Starship;
  readonly crew: readonly Crewman[];
}

export type Recruit = PersonRecruit | VehicleRecruit | ShipRecruit;

/** Someone or something so many metres from the target of a blast, as the thrower sees it. */
export interface Bystander extends Pick<Scatter, 'direction' | 'metres'> {
  readonly who: Id;
  readonly dives: boolean;
}

export type Cause =
  | Hazard
  | { readonly kind: 'explosion' }
  | { readonly kind: 'damage'; readonly damage: number; readonly stun?: boolean };

export type Approach = 'head-on' | 'side-on' | 'from-behind';

/** What the game master adds to a roll, and how many actions share the round with it. */
export interface Effort {
  readonly modifier?: number;
  readonly actions?: number;
}

interface Actions {
  add: { recruit: Recruit; side: Side; count?: number };
  remove: { who: Id };
  board: { who: Id; vehicle?: Id; drives?: boolean };
  begin: unknown;
  next: unknown;
  'give-turn': { who: Id };
  /** `situation` holds only what differs from the one that the fight remembers. */
  attack: {
    target: Id;
    weapon: string;
    heft?: Heft;
    situation?: Partial<Situation>;
    near?: readonly Bystander[];
    throwerDives?: boolean;
  };
  aim: { target: Id };
  reload: { weapon: string };
  'first-aid': Effort & { patient: Id };
  /** Without a level, it is a roll at the controls or the helm. */
  roll: Effort & { level?: number };
  contest: { rival: Id };
  speed: { who: Id; kph: number };
  crash: { who: Id; into?: Id; approach?: Approach };
  /** `wreck` is the vehicle whose explosion this settles. */
  harm: { victims: readonly Id[]; cause: Cause; wreck?: Id };
  position: { who: Id; other: Id; distance: number; facing: FacingId; otherFacing: FacingId };
  fire: Effort & { target: Id; weapon: ShipWeaponId; gunner: number };
  /** `patient` and `medic` are places in her crew. Without a medic, it is someone aboard who has no post. */
  'crew-aid': Effort & { who: Id; patient: number; medic?: number; level: number; eases?: number };
  /** `gunner` takes the helm with a Starship Helmsman of `level`, or leaves it if they have it. */
  relieve: { gunner: number; level: number };
  /** New values by the id of their dial. Without `who`, the dials are the fight's own. */
  overrule: { who?: Id; values: Readonly<Record<string, number>> };
  'house-rules': { rules: HouseRules };
}

export type Verb = keyof Actions;

/** One choice made at the table. Those that name no `who` are taken by whoever has the turn. */
export type Action<V extends Verb = Verb> = { [Each in V]: { readonly do: Each } & Readonly<Actions[Each]> }[V];

/** An action with the faces that its dice showed. */
export type Step = Action & { readonly faces?: readonly number[] };
