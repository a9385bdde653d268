import type { Term } from '../../dice/working.ts';
import { figure } from '../../text/format.ts';
import { atSpeed, handlingTerm } from '../vehicles/vehicle.ts';
import { craftOf } from './arms.ts';
import { type Craft, isPresent, type Person } from './combatants.ts';
import { type Fight, get, type Handler, put, tell } from './fight.ts';

export function drivenBy(fight: Fight, person: Person): Craft | undefined {
  const craft = craftOf(fight, person);
  return craft?.driver === person.id && isPresent(craft) ? craft : undefined;
}

/** What the damage to their vehicle takes from every roll of a driver's. */
export function drivingTerms(fight: Fight, person: Person): Term[] {
  const craft = drivenBy(fight, person);
  return craft ? [handlingTerm(craft.vehicle)] : [];
}

export const speed: Handler<'speed'> = (fight, { who, kph }) => {
  const craft = get(fight, who, 'vehicle');
  const vehicle = atSpeed(craft.vehicle, kph);
  return tell(put(fight, { ...craft, vehicle }), `${craft.name} is doing ${figure(vehicle.kph)} kph.`);
};
