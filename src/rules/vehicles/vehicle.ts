import { type Term, term } from '../../dice/working.ts';
import type { VehicleStats } from './models.ts';

/** A vehicle in play. */
export interface Vehicle extends VehicleStats {
  /** Hit points lost. */
  readonly damage: number;
  /** How fast it is going now. */
  readonly kph: number;
}

export const vehicleOf = ({ speed, body, hitPoints, open }: VehicleStats, kph = 0): Vehicle => ({
  speed,
  body,
  hitPoints,
  ...(open && { open }),
  damage: 0,
  kph,
});

/** From best to worst. `pace` is the share of its first top speed that the vehicle keeps. */
export const VEHICLE_STATES = [
  { id: 'undamaged', name: 'Undamaged', penalty: 0, pace: 1 },
  { id: 'damaged', name: 'Damaged', penalty: -2, pace: 3 / 4 },
  { id: 'below-half', name: 'Below half', penalty: -4, pace: 1 / 2 },
  { id: 'destroyed', name: 'Destroyed', penalty: -4, pace: 0 },
] as const;

export type VehicleState = (typeof VEHICLE_STATES)[number];

export const vehicleHitPoints = ({ hitPoints, damage }: Vehicle): number => Math.max(0, hitPoints - damage);

export function stateOf(vehicle: Vehicle): VehicleState {
  const [undamaged, damaged, belowHalf, destroyed] = VEHICLE_STATES;
  const left = vehicleHitPoints(vehicle);
  if (left === 0) return destroyed;
  if (left < vehicle.hitPoints / 2) return belowHalf;
  return left < vehicle.hitPoints ? damaged : undamaged;
}

export const isDestroyed = (vehicle: Vehicle): boolean => stateOf(vehicle).id === 'destroyed';

export const topSpeed = (vehicle: Vehicle): number => Math.ceil(vehicle.speed * stateOf(vehicle).pace);

/** The same vehicle at this speed, or at the most that it can still do. */
export const atSpeed = (vehicle: Vehicle, kph: number): Vehicle => ({
  ...vehicle,
  kph: Math.min(kph, topSpeed(vehicle)),
});

/** What the damage takes from the skill rolls of whoever is at the controls. */
export const handlingTerm = (vehicle: Vehicle): Term =>
  term(stateOf(vehicle).penalty, 'vehicle damage', '/rules/vehicles/#vehicle-damage');

export interface StateSpan {
  readonly state: VehicleState;
  /** The most and the fewest hit points left that mean this state. */
  readonly most: number;
  readonly fewest: number;
  readonly topSpeed: number;
}

/** Where each state begins and ends for one vehicle. */
export function stateSpans(stats: VehicleStats): StateSpan[] {
  const steps = Array.from({ length: stats.hitPoints + 1 }, (_, damage) => ({ ...vehicleOf(stats), damage }));
  return VEHICLE_STATES.flatMap((state) => {
    const [first, ...rest] = steps.filter((step) => stateOf(step) === state);
    if (!first) return [];
    const fewest = vehicleHitPoints(rest.at(-1) ?? first);
    return { state, most: vehicleHitPoints(first), fewest, topSpeed: topSpeed(first) };
  });
}
