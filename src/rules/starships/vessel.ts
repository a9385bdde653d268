import { type Term, term } from '../../dice/working.ts';
import { canAct } from '../wounds/health.ts';
import { averageHand, endHandRound, type Hand, handTerms } from './crew.ts';
import { hullFigures } from './design.ts';
import { afterEngineHits, TOP_SPEED } from './drive.ts';
import type { ByFacing, FacingId } from './facings.ts';
import { type ShipWeaponId, shipWeapon } from './ship-weapons.ts';
import type { Starship } from './starship.ts';

export const BATTERED_PENALTY = -1;
export const FAULT_PENALTY = { thrusters: -2, sensors: -2, gravity: -2 } as const;

/** The systems that a critical hit leaves damaged until they are repaired. */
export const SYSTEMS = ['engine', 'thrusters', 'sensors', 'gravity', 'communications'] as const;

export type System = (typeof SYSTEMS)[number];

/** One weapon, as it stands in a fight. */
export interface Mount {
  readonly weapon: ShipWeaponId;
  readonly facing: FacingId;
  readonly shotsFired: number;
  readonly firedThisRound: boolean;
  readonly wrecked: boolean;
}

/** How a ship was lost. `roundsLeft` counts the whole rounds after this one in which to abandon her. */
export type Fate =
  { readonly kind: 'breaking-up'; readonly roundsLeft: number } | { readonly kind: 'broken-up' | 'exploded' };

/** A ship in a fight, as plain JSON. */
export interface Vessel {
  readonly design: Starship;
  /** The helmsman first, and then the gunners. */
  readonly crew: readonly Hand[];
  /** The gunner who steers while the helmsman cannot, with their Starship Helmsman level. */
  readonly relief?: { readonly at: number; readonly level: number };
  readonly hull: number;
  readonly armour: ByFacing<number>;
  readonly mounts: readonly Mount[];
  /** How many critical hits each system has taken. */
  readonly faults: Readonly<Record<System, number>>;
  /** Under half hull when this round began. */
  readonly battered: boolean;
  readonly fate?: Fate;
}

export const HELM = 0;

/** Whoever is fit to steer, if anyone is: their place in the crew, and their level at the helm. */
export function helmOf({ crew, relief }: Vessel): (Hand & { readonly at: number }) | undefined {
  const [helmsman, standIn] = [crew[HELM], relief && crew[relief.at]];
  if (helmsman && canAct(helmsman)) return { ...helmsman, at: HELM };
  return relief && standIn && canAct(standIn) ? { ...standIn, ...relief } : undefined;
}

const USUAL_CREW: readonly Hand[] = [averageHand('Helmsman'), averageHand('Gunner')];

/** A design made ready for a fight. */
export const commission = (design: Starship, crew: readonly Hand[] = USUAL_CREW): Vessel => ({
  design,
  crew,
  hull: hullFigures(design.length).hull,
  armour: design.armour,
  mounts: design.weapons.flatMap(({ weapon, facing, count }) =>
    Array.from({ length: count }, () => ({ weapon, facing, shotsFired: 0, firedThisRound: false, wrecked: false })),
  ),
  faults: { engine: 0, thrusters: 0, sensors: 0, gravity: 0, communications: 0 },
  battered: false,
});

/** Infinite for a laser. */
export const shotsLeft = ({ weapon, shotsFired }: Mount): number =>
  (shipWeapon(weapon).ammo ?? Number.POSITIVE_INFINITY) - shotsFired;

const isWorking = (mount: Mount): boolean => !mount.wrecked && shotsLeft(mount) > 0;

/** The places in `mounts` of the working weapons on a facing. */
export const workingOn = ({ mounts }: Vessel, facing: FacingId): number[] =>
  mounts.flatMap((mount, at) => (mount.facing === facing && isWorking(mount) ? at : []));

/** The places in `mounts` of the weapons that can fire now at an enemy on this facing. */
export const bearing = (vessel: Vessel, facing: FacingId): number[] =>
  vessel.fate ? [] : workingOn(vessel, facing).filter((at) => !vessel.mounts[at]?.firedThisRound);

export const withMount = (vessel: Vessel, at: number, changes: Partial<Mount>): Vessel => ({
  ...vessel,
  mounts: vessel.mounts.map((mount, each) => (each === at ? { ...mount, ...changes } : mount)),
});

export const withFaults = (vessel: Vessel, system: System, hits: number): Vessel => ({
  ...vessel,
  faults: { ...vessel.faults, [system]: hits },
});

export const isUnderHalf = (hull: number, length: number): boolean => hull < hullFigures(length).hull / 2;

export const isBattered = ({ hull, design }: Vessel): boolean => isUnderHalf(hull, design.length);

export const accelerationOf = ({ design, faults }: Vessel): number =>
  afterEngineHits(hullFigures(design.length).speed, faults.engine);

export const topSpeedOf = ({ faults }: Vessel): number => afterEngineHits(TOP_SPEED, faults.engine);

const DUTIES = {
  helm: { skill: 'Helmsman', rule: '/rules/starship-combat/#dodging', system: 'thrusters' },
  guns: { skill: 'Fire', rule: '/rules/starship-combat/#firing', system: 'sensors' },
} as const;

export const faultTerm = ({ faults }: Vessel, system: keyof typeof FAULT_PENALTY): Term =>
  term(faults[system] * FAULT_PENALTY[system], `damaged ${system}`, '/rules/starship-combat/#critical-hits');

/** A hand's level at the helm or the guns, less everything that is wrong with the hand and the ship. */
export function dutyTerms(vessel: Vessel, hand: Hand, duty: keyof typeof DUTIES): Term[] {
  const { skill, rule, system } = DUTIES[duty];
  return [
    term(hand.level, skill, rule),
    ...handTerms(hand),
    term(vessel.battered ? BATTERED_PENALTY : 0, 'under half hull', '/rules/starship-combat/#a-battered-ship'),
    faultTerm(vessel, system),
    faultTerm(vessel, 'gravity'),
  ];
}

function worsen(fate: Fate): Fate {
  if (fate.kind !== 'breaking-up') return fate;
  return fate.roundsLeft > 0 ? { ...fate, roundsLeft: fate.roundsLeft - 1 } : { kind: 'broken-up' };
}

/** Runs every clock aboard, and readies the weapons for the next round. */
export const endShipRound = (vessel: Vessel): Vessel => ({
  ...vessel,
  crew: vessel.crew.map(endHandRound),
  mounts: vessel.mounts.map((mount) => (mount.firedThisRound ? { ...mount, firedThisRound: false } : mount)),
  battered: isBattered(vessel),
  ...(vessel.relief && helmOf(vessel)?.at !== vessel.relief.at && { relief: undefined }),
  ...(vessel.fate && { fate: worsen(vessel.fate) }),
});
