import type { Dice } from '../../dice/dice.ts';
import { rollFormula } from '../../dice/formula.ts';
import { type RuleRef, type Term, telling, totalOf } from '../../dice/working.ts';
import { count, figure } from '../../text/format.ts';
import { disturbed } from '../combat/footing.ts';
import { writeRoll } from '../core/write-roll.ts';
import { type Blow, describeMishap, EXPLOSION_DAMAGE, occupantHarm, strikeVehicle } from '../vehicles/mishap.ts';
import { vehicleModel } from '../vehicles/models.ts';
import { isDestroyed, vehicleHitPoints } from '../vehicles/vehicle.ts';
import { type Harm, takeDamage } from '../wounds/damage.ts';
import { type Hazard, hazardDamage } from '../wounds/hazards.ts';
import { describeHealth } from '../wounds/health.ts';
import type { Cause, Id } from './actions.ts';
import { type Craft, isPresent, type Person, takesTurns, withFighter } from './combatants.ts';
import { allOf, type Fight, get, type Handler, insist, put, stress, tell } from './fight.ts';

/** The same dice, with a name on each label: where several people roll, real dice must say whose they are. */
export const diceOf = (name: string, dice: Dice): Dice => {
  const named = (label: string): string => (label.startsWith(name) ? label : `${name}, ${label.toLowerCase()}`);
  return {
    roll: (sides, label, keep) => dice.roll(sides, named(label), keep),
    sum: (number, sides, label) => dice.sum(number, sides, named(label)),
  };
};

export function wound(
  fight: Fight,
  id: Id,
  harm: Harm & { readonly terms?: readonly Term[] },
  dice: Dice,
  source: { readonly from: string; readonly rule: RuleRef },
): Fight {
  const victim = get(fight, id, 'person');
  const { health, consciousness } = takeDamage(victim.fighter, harm, diceOf(victim.name, dice));
  const hurt = { ...withFighter(victim, { health }), footing: disturbed(victim.footing) };
  const struggle = consciousness ? ` To stay conscious: ${writeRoll(consciousness)}.` : '';
  const terms = telling(harm.terms ?? []);
  return stress(
    tell(
      put(fight, hurt),
      `${victim.name} takes ${figure(harm.damage)} ${harm.stun ? 'stun' : 'damage'}${source.from}. ${describeHealth(hurt.fighter)}.${struggle}`,
      source.rule,
      terms.length > 1 ? { label: 'Damage', terms } : undefined,
    ),
  );
}

/** Whoever is at the controls, if they are fit to be. */
export function driverOf(fight: Fight, { driver }: Craft): Person | undefined {
  const seated = driver ? get(fight, driver, 'person') : undefined;
  return seated && takesTurns(seated) ? seated : undefined;
}

export const controlLevel = (fight: Fight, craft: Craft): number =>
  driverOf(fight, craft)?.training[vehicleModel(craft.model).skill] ?? 0;

const ridersOf = (fight: Fight, { id }: Craft): Person[] =>
  allOf(fight, 'person').filter((each) => each.aboard === id && isPresent(each));

/** A blow to a vehicle, and all that follows for it and for those aboard. */
export function batter(fight: Fight, id: Id, blow: Blow, dice: Dice): Fight {
  const craft = get(fight, id, 'vehicle');
  const { name } = craft;
  if (isDestroyed(craft.vehicle)) return fight;
  const mishap = strikeVehicle(craft.vehicle, blow, controlLevel(fight, craft), diceOf(name, dice));
  const { vehicle, blows, control, crash, blast } = mishap;
  const lose = (before: Fight, terms: readonly Term[]): Fight => {
    const text = totalOf(terms) > 0 ? `${name} takes ${figure(totalOf(terms))} damage.` : `${name} is not marked.`;
    return tell(before, text, '/rules/vehicles/#vehicle-damage', { label: 'Damage', terms });
  };

  let after = blows.slice(0, 1).reduce(lose, put(fight, { ...craft, vehicle }));
  if (control) {
    const text = `The control roll ${control.success ? 'succeeds' : 'fails'}: ${writeRoll(control)}.`;
    after = tell(after, text, '/rules/vehicles/#control-rolls');
  }
  after = blows
    .slice(1)
    .filter((terms) => totalOf(terms) > 0)
    .reduce(lose, after);
  if (vehicle.damage > craft.vehicle.damage) {
    after = stress(
      tell(after, `${name} has ${count(vehicleHitPoints(vehicle), 'hit point')} left. ${describeMishap(mishap)}.`),
    );
  }
  for (const rider of crash || blast ? ridersOf(fight, craft) : []) {
    const harm = occupantHarm(mishap, fight.rules, diceOf(rider.name, dice));
    after = wound(after, rider.id, harm, dice, { from: ' aboard', rule: '/rules/vehicles/#crashes' });
  }
  return blast ? { ...after, explosions: [...after.explosions, { of: id, name, radius: blast }] } : after;
}

const SOURCES = {
  burning: { from: ' from the fire', rule: '/rules/hazards/#burning' },
  collision: { from: ' from the collision', rule: '/rules/hazards/#collisions' },
  falling: { from: ' from the fall', rule: '/rules/hazards/#falling' },
  suffocation: { from: ' for want of air', rule: '/rules/hazards/#suffocation' },
  explosion: { from: ' from the explosion', rule: '/rules/vehicles/#wrecks' },
  damage: { from: '', rule: '/rules/wounds/#wound-levels' },
} as const;

function causeDamage(cause: Cause, dice: Dice): number {
  if (cause.kind === 'damage') return cause.damage;
  return cause.kind === 'explosion' ? rollFormula(EXPLOSION_DAMAGE, dice, 'Blast') : hazardDamage(cause, dice);
}

export function suffer(fight: Fight, id: Id, cause: Cause, dice: Dice): Fight {
  const { kind, name } = get(fight, id, 'person', 'vehicle');
  const damage = causeDamage(cause, diceOf(name, dice));
  if (kind === 'vehicle') return batter(fight, id, { damage, collision: cause.kind === 'collision' }, dice);
  return wound(fight, id, { damage, stun: cause.kind === 'damage' && cause.stun }, dice, SOURCES[cause.kind]);
}

/** The hazards that go on from round to round. */
export const PERILS: readonly { readonly name: string; readonly hazard: Hazard }[] = [
  { name: 'On fire', hazard: { kind: 'burning', engulfed: false } },
  { name: 'Engulfed in flame', hazard: { kind: 'burning', engulfed: true } },
  { name: 'Without air', hazard: { kind: 'suffocation' } },
];

export const perilOf = (cause: Cause | undefined): (typeof PERILS)[number] | undefined =>
  PERILS.find(({ hazard }) =>
    hazard.kind === 'burning' && cause?.kind === 'burning'
      ? hazard.engulfed === cause.engulfed
      : hazard.kind === cause?.kind,
  );

export const harm: Handler<'harm'> = (fight, { victims, cause, wreck }, dice) => {
  insist(victims.length > 0, 'Choose who is hurt.');
  const peril = perilOf(cause);
  const struck = [...new Set(victims)].map((id) =>
    peril ? get(fight, id, 'person') : get(fight, id, 'person', 'vehicle'),
  );
  return struck.reduce<Fight>(
    (before, each) => {
      if (!peril || each.kind !== 'person') return suffer(before, each.id, cause, dice);
      const text = `${each.name} is ${peril.name.toLowerCase()}, and takes damage as each round ends.`;
      return tell(put(before, { ...each, peril: peril.hazard }), text, SOURCES[cause.kind].rule);
    },
    { ...fight, explosions: fight.explosions.filter(({ of }) => of !== wreck) },
  );
};
