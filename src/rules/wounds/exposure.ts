import type { Dice } from '../../dice/dice.ts';
import { certain, chain, follow, merge, type Outcome, odds } from '../../dice/odds.ts';
import { LOCATIONS, type Location } from '../combat/hit-location.ts';
import { afterHarm, markHarm, passRounds, type Victim } from './damage.ts';
import { type Hazard, hazardDamage, SUFFOCATION_DAMAGE } from './hazards.ts';
import { isDead, type Vitals, woundOf } from './health.ts';
import { type WoundLevel, type WoundLevelId, woundTrack } from './hit-points.ts';

export interface Exposure {
  readonly victim: Victim;
  /** The damage of each round that the victim lived to feel. */
  readonly damages: readonly number[];
}

/** A hazard suffered for some rounds. A fall or a collision lasts for one. */
export function expose(start: Victim, hazard: Hazard, rounds: number, dice: Dice): Exposure {
  const damages: number[] = [];
  let victim = start;
  for (let round = 0; round < rounds; round++) {
    if (round > 0) victim = passRounds(victim, 1);
    if (isDead(victim)) break;
    const damage = hazardDamage(hazard, dice);
    damages.push(damage);
    victim = afterHarm(victim, { damage }, dice);
  }
  return { victim, damages };
}

/** The wound levels that `expose` can end on. Staying conscious changes none of them, so that roll is left out. */
export function exposureOdds(start: Vitals, hazard: Hazard, rounds: number): Outcome<WoundLevel>[] {
  // Weighed once, with every total that must kill counted as one.
  const lethal = woundTrack(start.st).length;
  const damages = merge(odds((dice) => Math.min(lethal, hazardDamage(hazard, dice))));
  const suffer = (vitals: Vitals): Outcome<Vitals>[] =>
    chain(damages, (damage) => certain({ ...vitals, health: markHarm(vitals, { damage }) }));
  const key = (vitals: Vitals): string => (isDead(vitals) ? '' : `${vitals.health.damage} ${vitals.health.diesIn}`);

  let outcomes = certain(start);
  for (let round = 0; round < rounds; round++) {
    if (round > 0) outcomes = follow(outcomes, (vitals) => passRounds(vitals, 1));
    outcomes = merge(chain(outcomes, suffer), key);
  }
  return follow(outcomes, woundOf);
}

/** Inside a fire, the face that gives a burn's damage also gives its place. */
export const burnLocation = (face: number): Location => LOCATIONS.find(({ to }) => face <= to) as Location;

/** The rounds without air that bring an unhurt character to a wound level. */
export const roundsToReach = (id: WoundLevelId, st: number): number =>
  Math.ceil((woundTrack(st).find(({ level }) => level.id === id)?.damage ?? 0) / SUFFOCATION_DAMAGE);
