import { count, figure, signed } from '../../text/format.ts';
import { shotsLeft, weaponState } from '../combat/footing.ts';
import { aimBonus } from '../combat/situation.ts';
import { secondsOf } from '../core/round.ts';
import { heavyWeapon } from '../vehicles/heavy-weapons.ts';
import { isDestroyed, stateOf, vehicleHitPoints } from '../vehicles/vehicle.ts';
import { canAct, describeHealth, hitPointsLeft, woundOf } from '../wounds/health.ts';
import { hitPoints } from '../wounds/hit-points.ts';
import { armsOf, shotsHeld } from './arms.ts';
import { type Combatant, type Craft, isPresent, type Person, takesTurns } from './combatants.ts';
import { type Fight, find } from './fight.ts';
import { driverOf, perilOf } from './harm.ts';
import { victor } from './turns.ts';

/** Hit points, or hull. */
export function pointsOf(each: Combatant): { readonly left: number; readonly full: number } {
  if (each.kind === 'person') return { left: hitPointsLeft(each.fighter), full: hitPoints(each.fighter.st).full };
  if (each.kind === 'vehicle') return { left: vehicleHitPoints(each.vehicle), full: each.vehicle.hitPoints };
  return { left: each.vessel.hull, full: each.rules.fullHull(each.vessel) };
}

type Phrase = string | false | 0 | undefined;

/** What is wrong with someone, and what else is worth knowing. */
export interface Status {
  readonly ills: readonly string[];
  readonly notes: readonly string[];
}

const status = (ills: Phrase[], notes: Phrase[]): Status => ({
  ills: ills.flatMap((phrase) => phrase || []),
  notes: notes.flatMap((phrase) => phrase || []),
});

const stopped = (name: string, idle: number): Phrase => idle && `${name} out of action for ${count(idle, 'turn')}`;

function personStatus(person: Person): Status {
  const { fighter, footing } = person;
  const { id, name, penalty } = woundOf(fighter);
  const { stun, retryIn } = fighter.health;
  const dazed = stun && `${figure(stun)} stun`;
  const peril = perilOf(person.peril)?.name;
  if (!canAct(fighter)) {
    return status(
      [describeHealth(fighter), ...(id === 'dead' ? [] : [dazed, peril])],
      [retryIn !== undefined && `First aid again in ${count(retryIn + 1, 'round')}`],
    );
  }
  const arms = armsOf(person);
  return status(
    [
      id !== 'unhurt' && `${name} ${signed(penalty)}`,
      dazed,
      peril,
      footing.debt && `Owes ${signed(-footing.debt)} for defending`,
      footing.busy && `Busy for ${count(footing.busy, 'turn')}`,
      ...arms.map((arm) => stopped(arm.name, weaponState(footing, arm).idle)),
    ],
    [
      person.running && 'Running',
      person.prone && 'Prone',
      person.cover && `${person.cover}% in cover`,
      footing.dodge && `Dodging with ${footing.dodge}`,
      footing.aim && `Aiming ${signed(aimBonus(footing.aim))}`,
      ...arms.map((arm) => {
        const shots = shotsHeld(person, arm);
        return arm.ammo ? `${arm.name} ${shots}/${arm.ammo}` : shots && count(shots, arm.name.toLowerCase());
      }),
    ],
  );
}

function craftStatus({ vehicle, guns }: Craft): Status {
  const { name, penalty } = stateOf(vehicle);
  if (isDestroyed(vehicle)) return status([name], []);
  const arms = guns.map(({ weapon, footing }) => ({ arm: heavyWeapon(weapon), footing }));
  return status(
    [
      penalty && `${name} ${signed(penalty)}`,
      ...arms.map(({ arm, footing }) => stopped(arm.name, weaponState(footing, arm).idle)),
    ],
    [
      `${figure(vehicle.kph)} kph`,
      `Body ${vehicle.body}`,
      ...arms.map(({ arm, footing }) => `${arm.name} ${shotsLeft(footing, arm)}/${arm.ammo}`),
    ],
  );
}

export function statusOf(each: Combatant): Status {
  const own =
    each.kind === 'person'
      ? personStatus(each)
      : each.kind === 'vehicle'
        ? craftStatus(each)
        : status(each.rules.describeDamage(each.vessel), []);
  return each.gone ? { ills: ['Fled or surrendered', ...own.ills], notes: [] } : own;
}

/** "Driving Wheeler", for someone in a vehicle, or a warning for a vehicle that has run away. */
export function describeSeat(fight: Fight, each: Combatant): string | undefined {
  if (each.kind === 'vehicle' && each.vehicle.kph > 0 && !driverOf(fight, each)) return 'Nobody at the controls';
  const craft = each.kind === 'person' && each.aboard ? find(fight, each.aboard) : undefined;
  if (craft?.kind !== 'vehicle') return undefined;
  return `${craft.driver === each.id && takesTurns(each) && isPresent(craft) ? 'Driving' : 'In'} ${craft.name}`;
}

/** The time on the clock as a round begins: "0:05" for the second. */
export function writeClock(round: number): string {
  const seconds = secondsOf(Math.max(0, round - 1));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function describeEnd(fight: Fight): string | undefined {
  const side = victor(fight);
  const time = `${count(fight.round, 'round')} (${count(secondsOf(fight.round), 'second')})`;
  return side && `${side === 'neither' ? 'Nobody is' : `Only the ${side} are`} left standing, after ${time}.`;
}

/** Everyone, in the order of turns, and then those who have none. */
export function rosterOf({ order, combatants }: Fight): { readonly each: Combatant; readonly initiative?: number }[] {
  const places = new Map(order.map(({ who, total }, at) => [who.id, { at, total }]));
  const rank = ({ id, kind }: Combatant): number =>
    places.get(id)?.at ?? order.length + (order.length > 0 && kind !== 'vehicle' ? 1 : 0);
  return combatants
    .toSorted((a, b) => rank(a) - rank(b))
    .map((each) => ({ each, initiative: places.get(each.id)?.total }));
}
