import type { Dice } from '../../dice/dice.ts';
import { certain, chain, chanceOf, merge, type Outcome, odds } from '../../dice/odds.ts';
import { type Harm, takeDamage, type Victim } from '../wounds/damage.ts';
import { canAct, hitPointsLeft, isDead, woundOf } from '../wounds/health.ts';
import { WOUND_LEVELS, type WoundLevelId } from '../wounds/hit-points.ts';
import { type Attack, reaches, stoppageOf } from './attack.ts';
import { rollDamage } from './damage.ts';
import { rollToHit, toHitTerms } from './to-hit.ts';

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

/** What the weapon has done so far in the turn. None of it depends on how the target is faring. */
interface Volley {
  readonly hit: boolean;
  /** The attacks that have reached the target. */
  readonly reached: number;
  readonly stopped: boolean;
}

const volleyKey = ({ hit, reached, stopped }: Volley): number => reached * 4 + Number(hit) * 2 + Number(stopped);

function volleyOdds(attack: Attack): Outcome<Volley>[] {
  let volleys = certain<Volley>({ hit: false, reached: 0, stopped: false });
  for (let shot = 0; shot < attack.attacks; shot++) {
    const terms = toHitTerms(attack, shot);
    const attempts = odds((dice): Volley => {
      const attempt = rollToHit(attack, shot, dice, terms);
      const reached = Number(reaches(attack.weapon, attempt));
      return { hit: attempt.roll.success, reached, stopped: Boolean(stoppageOf(attempt)) };
    });
    const next = merge(attempts, volleyKey);
    const fire = (before: Volley): Outcome<Volley>[] =>
      chain(next, ({ hit, reached, stopped }) =>
        certain({
          hit: hit || before.hit,
          reached: reached + before.reached,
          stopped,
        }),
      );
    volleys = merge(
      chain(volleys, (value) => (value.stopped ? certain(value) : fire(value))),
      volleyKey,
    );
  }
  return volleys;
}

/** Equal for two states that no later hit can tell apart. */
const stateKey = (victim: Victim): string =>
  isDead(victim) ? 'dead' : `${victim.health.damage} ${Math.max(0, hitPointsLeft(victim))} ${canAct(victim)}`;

/** The length of a knockout changes none of these odds, so one length stands for them all. */
const withoutDurations = ({ roll }: Dice): Dice => ({ roll, sum: (count) => count });

/** How one harm can leave a victim. Equal states come out as one object, so they merge with no key. */
type Injure = (victim: Victim, harm: Harm) => readonly Outcome<Victim>[];

function rememberingInjuries(): Injure {
  const states = new Map<string, Victim>();
  const known = new Map<Victim, Map<number, Outcome<Victim>[]>>();
  const canonical = (victim: Victim): Victim => cached(states, stateKey(victim), () => victim);
  return (victim, harm) =>
    cached(
      cached(known, victim, () => new Map()),
      harm.stun ? -harm.damage : harm.damage,
      () => {
        const { st, endurance } = victim;
        const healths = odds((dice) => takeDamage(victim, harm, withoutDurations(dice)).health);
        const distinct = merge(healths, ({ outFor }) => outFor);
        return chain(distinct, (health) => certain(canonical({ st, endurance, health })));
      },
    );
}

function cached<K, V>(known: Map<K, V>, key: K, find: () => V): V {
  const value = known.get(key) ?? find();
  known.set(key, value);
  return value;
}

function weigh(attack: Attack, injure: Injure): AttackOdds {
  const volleys = volleyOdds(attack);
  const harms = merge(
    odds((dice) => rollDamage(attack, dice)),
    ({ damage }) => damage,
  );
  const afterHits: Outcome<Victim>[][] = [certain(attack.target)];
  const after = (hits: number): Outcome<Victim>[] => {
    afterHits[hits] ??= merge(chain(after(hits - 1), (victim) => chain(harms, (harm) => injure(victim, harm))));
    return afterHits[hits];
  };
  const ends = merge(chain(volleys, ({ reached }) => after(reached)));
  const level = (id: WoundLevelId): number => chanceOf(ends, (victim) => woundOf(victim).id === id);
  return {
    hit: chanceOf(volleys, ({ hit }) => hit),
    levels: Object.fromEntries(WOUND_LEVELS.map(({ id }) => [id, level(id)])) as AttackOdds['levels'],
    down: chanceOf(ends, (victim) => !canAct(victim)),
    fatal: level('potentially-fatal') + level('dead'),
    stoppage: chanceOf(volleys, ({ stopped }) => stopped),
  };
}

/**
 * The exact odds of `resolveAttack`, from the same steps: how many attacks reach the target, and then what so many do.
 * Equal states are merged after each step, so another attack adds to the cost and does not multiply it.
 */
export const attackOdds = (attack: Attack): AttackOdds => weigh(attack, rememberingInjuries());

/** `attackOdds` for several attacks on one target, which share the work of weighing wounds. */
export function oddsAgainst(target: Attack['target']): (attack: Attack) => AttackOdds {
  const injure = rememberingInjuries();
  return (attack) => weigh({ ...attack, target }, injure);
}
