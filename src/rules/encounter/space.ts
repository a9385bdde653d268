import type { Dice } from '../../dice/dice.ts';
import { count, figure } from '../../text/format.ts';
import { untrainedLevel } from '../character/untrained.ts';
import { longestRange } from '../combat/range.ts';
import type { HouseRules } from '../house-rules.ts';
import { describeAim, describeStrike } from '../starships/ship-reports.ts';
import { shipWeapon } from '../starships/ship-weapons.ts';
import { aim, type FireOrder, fire as fireMount, flyOn } from '../starships/shot.ts';
import { strike } from '../starships/strike.ts';
import { bearing, HELM, helmOf } from '../starships/vessel.ts';
import { canAct } from '../wounds/health.ts';
import type { Action, Crewman } from './actions.ts';
import { type Bearing, isPresent, type Ship, withVessel } from './combatants.ts';
import { actor, type Fight, get, type Handler, insist, type Missile, put, stress, tell, withActions } from './fight.ts';

/** Ships meet bow to bow, within reach of most weapons, until the game master says otherwise. */
const FIRST_BEARING: Bearing = { facing: 'fore', distance: 3000 };

export const bearingOf = ({ bearings }: Ship, { id }: Ship): Bearing => bearings[id] ?? FIRST_BEARING;

export const position: Handler<'position'> = (fight, { who, other, distance, facing, otherFacing }) => {
  const [ship, rival] = [get(fight, who, 'ship'), get(fight, other, 'ship')];
  insist(ship !== rival, 'A ship has no bearing on herself.');
  const turned = put(fight, { ...ship, foe: other, bearings: { ...ship.bearings, [other]: { facing, distance } } });
  const both = put(turned, { ...rival, bearings: { ...rival.bearings, [who]: { facing: otherFacing, distance } } });
  const text = `${ship.name} shows her ${facing} facing to ${rival.name}’s ${otherFacing}, at ${figure(distance)} km.`;
  return tell(both, text, '/rules/starship-combat/#facing-the-enemy');
};

/** A shot reaches its target, on whichever facing she now shows the ship that fired it. */
function arrive(fight: Fight, { from, target, shot }: Missile, dice: Dice): Fight {
  const [firer, ship] = [get(fight, from, 'ship'), get(fight, target, 'ship')];
  const weapon = shipWeapon(shot.weapon);
  const what = `${firer.name}’s ${weapon.name.toLowerCase()}`;
  if (!isPresent(ship)) return tell(fight, `${what} finds nothing left to hit.`);
  const { facing } = bearingOf(ship, firer);
  const struck = strike(ship.vessel, shot, facing, fight.rules, dice);
  const hit = put(fight, withVessel(ship, struck.vessel));
  const opened = weapon.missile
    ? tell(hit, `${what} reaches ${ship.name}.`, '/rules/starship-combat/#missiles-in-flight')
    : hit;
  const told = describeStrike(struck).reduce((after, line) => tell(after, line), opened);
  if (struck.avoided) return stress(tell(told, `${ship.name} is untouched.`, '/rules/starship-combat/#dodging'));
  const text = `${ship.name} is hit on her ${facing} facing, and has ${struck.vessel.hull} hull left.`;
  return stress(tell(told, text, '/rules/starship-combat/#damage-and-armour'));
}

/** Each missile crosses a range level, and those that have none left strike. */
export function flyMissiles(fight: Fight, dice: Dice): Fight {
  const flown = fight.missiles.map((missile) => ({ ...missile, shot: flyOn(missile.shot) }));
  return flown
    .filter(({ shot }) => shot.roundsLeft === 0)
    .reduce<Fight>((after, missile) => arrive(after, missile, dice), {
      ...fight,
      missiles: flown.filter(({ shot }) => shot.roundsLeft > 0),
    });
}

/** The places in the crew of those who have an action left this round. */
export const freeHands = ({ vessel, volleys }: Ship): number[] =>
  vessel.crew.flatMap((hand, at) => (canAct(hand) && volleys[at]?.left !== 0 ? at : []));

/** One of the crew uses an action, of so many declared for the round. */
export const withHandBusied = (ship: Ship, at: number, actions: number): Ship => ({
  ...ship,
  volleys: { ...ship.volleys, [at]: { actions, left: (ship.volleys[at]?.left ?? actions) - 1 } },
});

/** Those of them who can fire. Whoever is at the helm fires only when alone aboard. */
export function freeGunners(ship: Ship): number[] {
  const steering = helmOf(ship.vessel)?.at;
  return freeHands(ship).filter((at) => at !== steering || ship.vessel.crew.length === 1);
}

/** Their Starship Helmsman, or what the rules allow them without it. */
export const helmsmanOf = ({ helmsman, agility }: Crewman, rules: HouseRules): number =>
  helmsman ?? (rules.untrainedRolls ? untrainedLevel(agility) : 0);

/** A gunner takes a fallen helmsman's place, or goes back to the guns. Either takes their round. */
export const relieve: Handler<'relieve'> = (fight, { gunner, level }) => {
  const ship = actor(fight, 'ship');
  const name = ship.vessel.crew[gunner]?.name ?? 'That gunner';
  const helm = helmOf(ship.vessel);
  const leaving = helm?.at === gunner && gunner !== HELM;
  insist(!helm || leaving, `${helm?.name} has the helm.`);
  insist(freeHands(ship).includes(gunner) && !ship.volleys[gunner], `${name} cannot change posts this round.`);
  insist(leaving || level > 0, `${name} has no Starship Helmsman skill.`);
  const vessel = { ...ship.vessel, relief: leaving ? undefined : { at: gunner, level } };
  const text = `${name} ${leaving ? 'leaves' : 'takes'} the helm of ${ship.name}.`;
  const moved = put(fight, { ...withHandBusied(ship, gunner, 1), vessel });
  return stress(tell(moved, text, '/rules/starship-combat/#ruling-fallen-helmsman'));
};

/** A gunner who has declared several actions keeps that penalty for all of them. */
export function fireOrder(
  ship: Ship,
  target: Ship,
  { weapon, gunner, actions = 1, modifier }: Action<'fire'>,
): FireOrder {
  const { facing, distance } = bearingOf(ship, target);
  const mount = bearing(ship.vessel, facing).find((at) => ship.vessel.mounts[at]?.weapon === weapon) ?? -1;
  return { mount, gunner, distance, actions: ship.volleys[gunner]?.actions ?? actions, conditions: modifier };
}

export const fire: Handler<'fire'> = (fight, action, dice) => {
  const ship = actor(fight, 'ship');
  const target = get(fight, action.target, 'ship');
  const order = fireOrder(ship, target, action);
  const { gunner, actions = 1 } = order;
  const weapon = shipWeapon(action.weapon);
  const name = weapon.name.toLowerCase();
  insist(target !== ship && isPresent(target), `${target.name} cannot be fired on.`);
  insist(order.mount >= 0, `No ${name} that can still fire bears on ${target.name}.`);
  insist(freeGunners(ship).includes(gunner), 'No gunner is free to fire again this round.');
  const aimed = aim(ship.vessel, target.vessel, order, fight.rules);
  insist(aimed, `Out of range: the ${name} reaches ${figure(longestRange(weapon.range))} km.`);

  const { attacker, roll, shot } = fireMount(ship.vessel, target.vessel, order, fight.rules, dice);
  const after = { ...withHandBusied(ship, gunner, actions), vessel: attacker, foe: target.id };
  // Her turn is not spent while a gunner is free and a weapon bears.
  const more = freeGunners(after).length > 0 && bearing(attacker, bearingOf(ship, target).facing).length > 0;
  const fired = tell(
    put(withActions(fight, 1, more ? fight.acted + 2 : 0), after),
    `${ship.name} fires on ${target.name}: ${name} at ${figure(order.distance)} km. ${roll && describeAim(roll)}`,
    undefined,
    { label: 'To hit', terms: aimed.terms },
  );
  if (!shot) return stress(fired);
  const missile = { from: ship.id, target: target.id, shot };
  if (shot.roundsLeft === 0) return arrive(fired, missile, dice);
  const flying = { ...fired, missiles: [...fight.missiles, missile] };
  return stress(
    tell(flying, `It arrives in ${count(shot.roundsLeft, 'round')}.`, '/rules/starship-combat/#missiles-in-flight'),
  );
};
