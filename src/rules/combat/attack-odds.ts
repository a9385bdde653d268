import { kept } from '../../dice/kept.ts';
import { certain, chain, chanceOf, merge, type Outcome, odds } from '../../dice/odds.ts';
import type { Harm, Victim } from '../wounds/damage.ts';
import { canAct, woundOf } from '../wounds/health.ts';
import { WOUND_LEVELS, type WoundLevelId } from '../wounds/hit-points.ts';
import type { Attack } from './attack.ts';
import { rollDamage, targetDives } from './damage.ts';
import { type Injure, rememberingInjuries } from './injury-odds.ts';
import { volleyOdds } from './volley-odds.ts';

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

function weigh(attack: Attack, injure: Injure): AttackOdds {
  const volleys = volleyOdds(attack);
  const known = new Map<Victim, Outcome<Harm>[]>();
  // Only a dive depends on the victim's state. Without one, a single weighing of the damage serves every hit.
  const harms = (victim: Victim): Outcome<Harm>[] =>
    kept(known, targetDives(attack) ? victim : attack.target, ({ health }) =>
      merge(
        odds((dice) => rollDamage(attack, health, dice)),
        ({ damage }) => damage,
      ),
    );
  const afterHits: Outcome<Victim>[][] = [certain(attack.target)];
  const after = (hits: number): Outcome<Victim>[] => {
    afterHits[hits] ??= merge(chain(after(hits - 1), (victim) => chain(harms(victim), (harm) => injure(victim, harm))));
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
