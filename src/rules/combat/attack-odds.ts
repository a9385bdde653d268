import type { Dice } from '../../dice/dice.ts';
import { chanceOf, merge, type Outcome, odds } from '../../dice/odds.ts';
import { takeDamage } from '../wounds/damage.ts';
import { canAct, type Health, hitPointsLeft, woundOf } from '../wounds/health.ts';
import { WOUND_LEVELS, type WoundLevelId } from '../wounds/hit-points.ts';
import { type Attack, reaches, stoppageOf } from './attack.ts';
import { rollDamage } from './damage.ts';
import { rollToHit } from './to-hit.ts';

export interface AttackOdds {
  /** At least one roll to hit succeeds. */
  readonly hit: number;
  /** The wound level that the target ends on. */
  readonly levels: Readonly<Record<WoundLevelId, number>>;
  /** The target ends unconscious or dead. */
  readonly down: number;
  /** The target ends dying or dead. */
  readonly fatal: number;
  /** The weapon ends jammed or overheated. */
  readonly stoppage: number;
}

interface Progress {
  readonly health: Health;
  readonly hit: boolean;
  readonly stopped: boolean;
}

/** Like `follow`, for a step whose own outcomes are known already. */
const chain = <T, U>(outcomes: readonly Outcome<T>[], next: (value: T) => readonly Outcome<U>[]): Outcome<U>[] =>
  outcomes.flatMap((before) =>
    next(before.value).map(({ value, chance }) => ({ value, chance: chance * before.chance })),
  );

/** The length of a knockout changes none of these odds, so one length stands for them all. */
const withoutDurations = ({ roll }: Dice): Dice => ({ roll, sum: (count) => count });

/**
 * The exact odds of `resolveAttack`, from the same steps. Each step is weighed once and equal states are merged after
 * every shot, so the cost grows in line with the number of shots.
 */
export function attackOdds(attack: Attack): AttackOdds {
  const { target, weapon } = attack;
  const vitals = (health: Health): typeof target => ({ ...target, health });
  const keys = new Map<Health, string>();
  const healthKey = (health: Health): string => keys.get(health) ?? remember(health);
  function remember(health: Health): string {
    const now = vitals(health);
    const key =
      woundOf(now).id === 'dead' ? 'dead' : `${health.damage} ${Math.max(0, hitPointsLeft(now))} ${canAct(now)}`;
    keys.set(health, key);
    return key;
  }

  const harms = merge(
    odds((dice) => rollDamage(attack, dice)),
    ({ damage }) => damage,
  );
  const injuries = new Map<string, Outcome<Health>[]>();
  function injure(health: Health): Outcome<Health>[] {
    const after =
      injuries.get(healthKey(health)) ??
      merge(
        chain(harms, (harm) => odds((dice) => takeDamage(vitals(health), harm, withoutDurations(dice)).health)),
        healthKey,
      );
    injuries.set(healthKey(health), after);
    return after;
  }

  let states: Outcome<Progress>[] = [{ value: { health: target.health, hit: false, stopped: false }, chance: 1 }];
  for (let shot = 0; shot < attack.attacks; shot++) {
    const attempts = merge(
      odds((dice) => {
        const attempt = rollToHit(attack, shot, dice);
        return { hit: attempt.roll.success, reached: reaches(weapon, attempt), stopped: Boolean(stoppageOf(attempt)) };
      }),
      JSON.stringify,
    );
    const fire = (before: Progress): Outcome<Progress>[] =>
      chain(attempts, ({ hit, reached, stopped }) =>
        (reached ? injure(before.health) : [{ value: before.health, chance: 1 }]).map(({ value, chance }) => ({
          value: { health: value, hit: hit || before.hit, stopped },
          chance,
        })),
      );
    states = merge(
      chain(states, (state) => (state.stopped ? [{ value: state, chance: 1 }] : fire(state))),
      ({ health, hit, stopped }) => `${healthKey(health)} ${hit} ${stopped}`,
    );
  }

  const level = (id: WoundLevelId): number => chanceOf(states, ({ health }) => woundOf(vitals(health)).id === id);
  return {
    hit: chanceOf(states, ({ hit }) => hit),
    levels: Object.fromEntries(WOUND_LEVELS.map(({ id }) => [id, level(id)])) as AttackOdds['levels'],
    down: chanceOf(states, ({ health }) => !canAct(vitals(health))),
    fatal: level('potentially-fatal') + level('dead'),
    stoppage: chanceOf(states, ({ stopped }) => stopped),
  };
}
