import { sumOf } from '../../dice/working.ts';
import { figure, list } from '../../text/format.ts';
import { FRESH_FOOTING } from '../combat/footing.ts';
import { WEAPONS } from '../combat/weapons.ts';
import { shipName } from '../starships/starship.ts';
import { vehicleModel } from '../vehicles/models.ts';
import { atSpeed, vehicleOf } from '../vehicles/vehicle.ts';
import type { Id, PersonRecruit, Recruit, ShipRecruit, Side, VehicleRecruit } from './actions.ts';
import { withShots } from './arms.ts';
import type { Combatant, Craft, Person, Ship } from './combatants.ts';
import { allOf, type Fight, get, type Handler, insist, put, tell } from './fight.ts';
import { MOST } from './limits.ts';
import { leaveOrder } from './turns.ts';

export type Badge = Pick<Combatant, 'id' | 'name' | 'side'>;

export const short = (name: string): string => name.slice(0, MOST.name).replace(/\s+/g, ' ').trim() || 'Unnamed';

/** Makes a ship ready for a fight. */
export type Launch = (badge: Badge, recruit: ShipRecruit) => Ship;

function recruitName(recruit: Recruit): string {
  if (recruit.kind === 'vehicle') return vehicleModel(recruit.model).name.replace(/ \(.*/, '');
  return short(recruit.kind === 'person' ? recruit.fighter.name : shipName(recruit.design));
}

function person(badge: Badge, { fighter, training, eases = 0, shots = {}, source }: PersonRecruit): Person {
  const fresh: Person = {
    ...badge,
    kind: 'person',
    fighter: { ...fighter, name: badge.name },
    footing: FRESH_FOOTING,
    training,
    eases,
    grenades: {},
    source,
  };
  return WEAPONS.reduce((armed, arm) => {
    const left = shots[arm.id];
    return left === undefined ? armed : withShots(armed, arm, left);
  }, fresh);
}

function craft(badge: Badge, { model, kph, fitted }: VehicleRecruit): Craft {
  const stats = vehicleModel(model);
  const own = (stats.weapons ?? []).flatMap(({ weapon, count }) => Array.from({ length: count }, () => weapon));
  const guns = [...own, ...(fitted ? [fitted] : [])].map((weapon) => ({ weapon, footing: FRESH_FOOTING }));
  return { ...badge, kind: 'vehicle', model, vehicle: atSpeed(vehicleOf(stats), kph), guns };
}

/** The name itself if it is free and wanted once, or else the name with the first number that is free. */
function freeName({ combatants }: Fight, name: string, numbered: boolean): string {
  const taken = new Set(combatants.map((each) => each.name));
  if (!numbered && !taken.has(name) && !taken.has(`${name} 1`)) return name;
  let number = taken.has(name) ? 2 : 1;
  while (taken.has(`${name} ${number}`)) number++;
  return `${name} ${number}`;
}

function seat(fight: Fight, who: Id, vehicle?: Id, drives = false): Fight {
  const rider = get(fight, who, 'person');
  const left = allOf(fight, 'vehicle').find(({ driver }) => driver === who);
  const seated = put(left ? put(fight, { ...left, driver: undefined }) : fight, { ...rider, aboard: vehicle });
  if (vehicle === undefined) return seated;
  const boarded = get(seated, vehicle, 'vehicle');
  return drives ? put(seated, { ...boarded, driver: who }) : seated;
}

function enlist(fight: Fight, recruit: Recruit, side: Side, numbered: boolean, launch?: Launch): Fight {
  const badge = { id: fight.added + 1, name: freeName(fight, recruitName(recruit), numbered), side };
  const joined = (arrival: Combatant): Fight => ({
    ...fight,
    added: badge.id,
    combatants: [...fight.combatants, arrival],
  });
  if (recruit.kind === 'person') return joined(person(badge, recruit));
  if (recruit.kind === 'ship') {
    insist(launch, 'The starship rules have not been loaded.');
    return joined(launch(badge, recruit));
  }
  const { driver } = recruit;
  const parked = joined(craft(badge, recruit));
  if (typeof driver === 'object') return seat(enlist(parked, driver, side, numbered), badge.id + 1, badge.id, true);
  return driver ? seat(parked, driver, badge.id, true) : parked;
}

/** Without `launch`, it adds only people and vehicles. */
export const adding =
  (launch?: Launch): Handler<'add'> =>
  (fight, { recruit, side, count = 1 }) => {
    const had = fight.combatants.length;
    const coming = count * (recruit.kind === 'vehicle' && typeof recruit.driver === 'object' ? 2 : 1);
    insist(
      had + coming <= MOST.combatants,
      `An encounter holds ${MOST.combatants} combatants at most, and this would make ${had + coming}.`,
    );
    if (recruit.kind === 'ship') {
      const afloat = sumOf(allOf(fight, 'ship'), ({ vessel }) => vessel.mounts.length);
      const each = sumOf(recruit.design.weapons, (battery) => battery.count);
      insist(
        afloat + each * count <= MOST.mounts,
        `An encounter holds ${figure(MOST.mounts)} starship weapons at most.`,
      );
    }
    let after = fight;
    for (let done = 0; done < count; done++) after = enlist(after, recruit, side, count > 1, launch);
    const names = after.combatants.slice(had).map(({ name }) => name);
    return tell(after, `${list(names)} ${coming > 1 ? 'join' : 'joins'} the ${side}.`);
  };

export const board: Handler<'board'> = (fight, { who, vehicle, drives }) => {
  const seated = seat(fight, who, vehicle, drives);
  const deed = vehicle ? `${drives ? 'takes the controls of' : 'rides in'} ${get(fight, vehicle).name}` : 'is on foot';
  return tell(seated, `${get(fight, who).name} ${deed}.`);
};

export const remove: Handler<'remove'> = (fight, { who }, dice) => {
  const { name, kind } = get(fight, who);
  const unseated = allOf(fight, 'person')
    .filter(({ id, aboard }) => (kind === 'person' ? id : aboard) === who)
    .reduce((after, { id }) => seat(after, id), fight);
  const without = {
    ...unseated,
    combatants: unseated.combatants.filter(({ id }) => id !== who),
    missiles: fight.missiles.filter(({ from, target }) => from !== who && target !== who),
  };
  const flying = without.missiles.length < fight.missiles.length ? ', with every missile in flight to or from her' : '';
  return leaveOrder(tell(without, `${name} is taken out of the encounter${flying}.`), who, dice);
};
