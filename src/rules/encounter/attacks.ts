import type { Dice } from '../../dice/dice.ts';
import { count, figure } from '../../text/format.ts';
import type { Problem } from '../../text/problem.ts';
import { arsenal } from '../combat/arsenal.ts';
import {
  type Attack,
  type AttackResult,
  attemptsOf,
  PLAIN_SITUATION,
  resolveAttack,
  type Situation,
  stoppageOf,
} from '../combat/attack.ts';
import { attackProblems } from '../combat/attack-problems.ts';
import { blastDamage, bodyworkDamage, targetDives } from '../combat/damage.ts';
import { describeAttack, describeMalfunction, describeScatter } from '../combat/describe-attack.ts';
import { type Fighter, quickFighter } from '../combat/fighter.ts';
import { afterAttacking, afterBeingAttacked, afterDefence, afterDive, weaponState } from '../combat/footing.ts';
import { isCaught, ON_TARGET, type Spot, spotAt, throwerSpot } from '../combat/scatter.ts';
import { HUMAN_SIZE } from '../combat/situation.ts';
import { type Attempt, allowedDefence, toHitTerms } from '../combat/to-hit.ts';
import { isClose, type Weapon } from '../combat/weapons.ts';
import { writeRoll } from '../core/write-roll.ts';
import type { Action, Bystander, Id } from './actions.ts';
import { craftOf, grip, isGrenade, withShots } from './arms.ts';
import { type Craft, isPresent, type Person, withFighter } from './combatants.ts';
import { drivingTerms } from './driving.ts';
import {
  actionsInTurn,
  actor,
  type Fight,
  get,
  type Handler,
  insist,
  put,
  stress,
  tell,
  withActions,
} from './fight.ts';
import { batter, controlLevel, diceOf, driverOf, wound } from './harm.ts';

/** The book gives vehicles no size. This is a car's, for the game master to change. */
const VEHICLE_METRES = 5;

/** How far apart two people are left by a blow. */
const REACH_METRES = 1;

/** A vehicle stands in an attack as someone whose pool for dodging is its driver's skill. */
export const asTarget = (fight: Fight, target: Person | Craft): Fighter =>
  target.kind === 'person'
    ? target.fighter
    : quickFighter(target.name, target.vehicle.kph > 0 ? controlLevel(fight, target) : 0, 1, {
        skills: { brawling: 0, melee: 0 },
      });

const defenderOf = (fight: Fight, target: Person | Craft): Person | undefined =>
  target.kind === 'person' ? target : driverOf(fight, target);

/** All that the fight already knows about an attack: debts, aim, how each of them stands, the distance and the light. */
export function remembered(fight: Fight, attacker: Person, target: Person | Craft): Situation {
  const answered = target.kind === 'person' && target.foe === attacker.id ? target.distance : undefined;
  const { cover = 0, prone = false, running = false } = target.kind === 'person' ? target : {};
  return {
    ...PLAIN_SITUATION,
    cover,
    prone,
    targetRunning: running,
    running: Boolean(attacker.running),
    ...fight.conditions,
    distance: answered ?? attacker.distance ?? PLAIN_SITUATION.distance,
    otherActions: actionsInTurn(fight) - 1,
    debt: attacker.footing.debt,
    aim: attacker.aimingAt === target.id ? attacker.footing.aim : 0,
    defence: { kind: 'dodge', points: defenderOf(fight, target)?.footing.dodge ?? 0 },
    size: target.kind === 'vehicle' && !target.vehicle.open ? VEHICLE_METRES : HUMAN_SIZE,
  };
}

/** What the fight adds to an attack, and the form has no field for. */
export const hindrances = (fight: Fight, attacker: Person, weapon: Weapon): Pick<Attack, 'burdens' | 'earlier'> => ({
  burdens: drivingTerms(fight, attacker),
  earlier: weaponState(grip(fight, attacker, weapon).footing, weapon).inTurn,
});

/** The resolver's reasons to refuse an attack, and the fight's own. */
export function objections(fight: Fight, attacker: Person, attack: Attack): Problem[] {
  const { shots, idle } = grip(fight, attacker, attack.weapon);
  const text = `The ${attack.weapon.name.toLowerCase()} is out of action for ${count(idle, 'turn')}, counting this one.`;
  return [
    ...attackProblems(attack, shots),
    ...(idle > 0 ? [{ text, rule: '/rules/weapons/#reloading' as const }] : []),
  ];
}

/** A place on the ground, and who is there. */
export interface Stand {
  readonly who: Id;
  readonly spot: Spot;
  readonly dives: boolean;
}

/** Those who are wherever the target of a blast is: the vehicle that they are in, or the riders of an open one. */
export const alongside = (target: Person | Craft, others: readonly (Person | Craft)[]): Bystander[] =>
  others
    .filter((each) =>
      target.kind === 'person'
        ? each.id === target.aboard
        : target.vehicle.open && each.kind === 'person' && each.aboard === target.id,
    )
    .map(({ id }) => ({ who: id, direction: 'right', metres: 0, dives: false }));

/** What a blast finds where the thrower is: the vehicle, if it encloses them. */
export function shellOf(fight: Fight, thrower: Person): Id {
  const craft = craftOf(fight, thrower);
  return craft && !craft.vehicle.open && isPresent(craft) ? craft.id : thrower.id;
}

/** Everyone whom a blast might reach: the target, the bystanders and the thrower, once each. */
export function standsFor(
  thrower: Id,
  { target, near = [], throwerDives = false }: Action<'attack'>,
  attack: Attack,
): Stand[] {
  const stands = [
    { who: target, spot: ON_TARGET, dives: targetDives(attack) },
    ...near.map(({ who, direction, metres, dives }) => ({ who, spot: spotAt(direction, metres), dives })),
    { who: thrower, spot: throwerSpot(attack.distance), dives: throwerDives },
  ];
  return stands.filter(({ who }, at) => stands.findIndex((stand) => stand.who === who) === at);
}

function hitBodywork(fight: Fight, id: Id, attack: Attack, dice: Dice): Fight {
  const struck = get(fight, id);
  if (!isPresent(struck)) return fight;
  return batter(fight, id, { damage: bodyworkDamage(attack, diceOf(struck.name, dice)).damage }, dice);
}

function catchIn(fight: Fight, { who, dives }: Stand, attack: Attack, dice: Dice): Fight {
  const victim = get(fight, who, 'person', 'vehicle');
  if (victim.kind === 'vehicle' || !isPresent(victim)) return hitBodywork(fight, who, attack, dice);
  const damage = blastDamage(attack.weapon, victim.fighter, dives, diceOf(victim.name, dice));
  const { dive } = damage;
  const down = dive?.success
    ? put(fight, { ...victim, footing: afterDive(victim.footing, who === fight.turn) })
    : fight;
  const leap = `${victim.name} ${dive?.success ? 'dives clear, and loses the next turn' : 'dives too late'}`;
  const told = dive ? tell(down, `${leap}: ${writeRoll(dive)}.`, '/rules/grenades/#diving-for-cover') : down;
  return wound(told, who, damage, dice, { from: ' from the blast', rule: '/rules/grenades/#the-blast' });
}

function burst(fight: Fight, stands: readonly Stand[], landing: Spot, attack: Attack, dice: Dice): Fight {
  const { blast = 0, burst: kind } = attack.weapon;
  if (kind === 'smoke') {
    const smoky = { ...fight, conditions: { ...fight.conditions, smoke: true } };
    return tell(
      smoky,
      `Smoke fills ${figure(blast)} m around it. Attacks are made in smoke until you switch it off under Conditions.`,
      '/rules/grenades/#smoke',
    );
  }
  return stands
    .filter(({ spot }) => isCaught(blast, landing, spot))
    .reduce((after, stand) => catchIn(after, stand, attack, dice), fight);
}

function describeAttempt({ roll, scatter, malfunction }: Attempt): string {
  const outcome = scatter ? `Lands ${describeScatter(scatter)}` : roll.success ? 'On target' : 'Miss';
  return `${outcome}: ${writeRoll(roll)}.${malfunction?.rounds ? ` ${describeMalfunction(malfunction)}.` : ''}`;
}

type Resolved = readonly [Fight, AttackResult];

/** Blasts, and shots at a vehicle: each lands in the fight itself before the next is rolled. */
function bombard(fight: Fight, stands: readonly Stand[], target: Person | Craft, attack: Attack, dice: Dice): Resolved {
  const defence = allowedDefence(attack);
  const defender = defenderOf(fight, target);
  let after = defender ? put(fight, { ...defender, footing: afterDefence(defender.footing, defence) }) : fight;
  const strikes: Attempt[] = [];
  let stoppage: AttackResult['stoppage'];
  for (const attempt of attemptsOf(attack, dice)) {
    after = tell(after, describeAttempt(attempt), attempt.scatter && '/rules/grenades/#scatter');
    if (!attempt.roll.success) after = stress(after);
    if (attack.weapon.blast) after = burst(after, stands, attempt.scatter ?? ON_TARGET, attack, dice);
    else if (attempt.roll.success) after = hitBodywork(after, target.id, attack, dice);
    strikes.push(attempt);
    stoppage = stoppageOf(attempt);
  }
  return [after, { strikes, stoppage, defence, health: attack.target.health }];
}

function duel(fight: Fight, id: Id, attack: Attack, dice: Dice): Resolved {
  const result = resolveAttack(attack, dice);
  const target = get(fight, id, 'person');
  const hurt = {
    ...withFighter(target, { health: result.health }),
    footing: afterBeingAttacked(target.footing, result),
  };
  return [stress(tell({ ...put(fight, hurt), blow: { attack, result } }, describeAttack(attack, result))), result];
}

/** Each of the two remembers the other, so that the next attack starts from where this one left off. */
function engage(
  fight: Fight,
  attacker: Person,
  target: Person | Craft,
  { weapon, distance, dark, smoke, attacks, otherActions, running, targetRunning, cover, prone }: Attack,
): Fight {
  const apart = { distance: isClose(weapon) ? REACH_METRES : distance };
  const noticed = (target.foe ?? attacker.id) === attacker.id && { ...apart, foe: attacker.id };
  const moved = running && { cover: 0, prone: false };
  const facing = put(fight, { ...attacker, ...apart, ...moved, running, foe: target.id, weapon: weapon.id });
  const both =
    target.kind === 'person' ? put(facing, { ...target, ...noticed, running: targetRunning, cover, prone }) : facing;
  return { ...withActions(both, attacks, attacks + otherActions), conditions: { dark, smoke } };
}

function spend(fight: Fight, id: Id, attack: Attack, result: AttackResult): Fight {
  const { weapon } = attack;
  const attacker = get(fight, id, 'person');
  const { footing, shots = 0, release } = grip(fight, attacker, weapon);
  const thrown = isGrenade(weapon) ? put(fight, withShots(attacker, weapon, shots - result.strikes.length)) : fight;
  return release(thrown, afterAttacking(footing, attack, result));
}

export const attack: Handler<'attack'> = (fight, action, dice) => {
  const attacker = actor(fight, 'person');
  const target = get(fight, action.target, 'person', 'vehicle');
  const weapon: Weapon | undefined = arsenal(action.heft).find(({ id }) => id === action.weapon);
  insist(weapon, 'There is no such weapon.');
  insist(target !== attacker && isPresent(target), `${target.name} cannot be attacked.`);
  const made: Attack = {
    ...remembered(fight, attacker, target),
    ...action.situation,
    attacker: attacker.fighter,
    weapon,
    target: asTarget(fight, target),
    rules: fight.rules,
    ...hindrances(fight, attacker, weapon),
  };
  const [problem] = objections(fight, attacker, made);
  insist(!problem, problem?.text ?? '');
  const stands = standsFor(shellOf(fight, attacker), action, made);
  for (const { who } of stands) get(fight, who, 'person', 'vehicle');

  const times = made.attacks > 1 ? `, ${made.attacks} times` : '';
  const range = isClose(weapon) ? '' : ` at ${figure(made.distance)} m`;
  const text = `${attacker.name} attacks ${target.name}: ${weapon.name.toLowerCase()}${range}${times}.`;
  const ready = tell(engage(fight, attacker, target, made), text, undefined, {
    label: 'To hit',
    terms: toHitTerms(made),
  });
  const [after, result] =
    target.kind === 'person' && !weapon.blast
      ? duel(ready, target.id, made, dice)
      : bombard(ready, stands, target, made, dice);
  return spend(after, attacker.id, made, result);
};
