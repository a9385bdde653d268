import type { Dice } from '../../dice/dice.ts';
import { kept } from '../../dice/kept.ts';
import { certain, chain, merge, type Outcome, odds } from '../../dice/odds.ts';
import { type Harm, takeDamage, type Victim } from '../wounds/damage.ts';
import { canAct, hitPointsLeft, isDead } from '../wounds/health.ts';

/** Equal for two states that no later hit can tell apart. */
const stateKey = (victim: Victim): string =>
  isDead(victim) ? 'dead' : `${victim.health.damage} ${Math.max(0, hitPointsLeft(victim))} ${canAct(victim)}`;

/** The length of a knockout changes none of these odds, so one length stands for them all. */
const withoutDurations = ({ roll }: Dice): Dice => ({ roll, sum: (count) => count });

/** How one harm can leave a victim. Equal states come out as one object, so they merge with no key. */
export type Injure = (victim: Victim, harm: Harm) => readonly Outcome<Victim>[];

export function rememberingInjuries(): Injure {
  const states = new Map<string, Victim>();
  const known = new Map<Victim, Map<number, Outcome<Victim>[]>>();
  const canonical = (victim: Victim): Victim => kept(states, stateKey(victim), () => victim);
  return (victim, harm) =>
    kept(
      kept(known, victim, () => new Map()),
      harm.stun ? -harm.damage : harm.damage,
      () => {
        const { st, endurance } = victim;
        const healths = odds((dice) => takeDamage(victim, harm, withoutDurations(dice)).health);
        const distinct = merge(healths, ({ outFor }) => outFor);
        return chain(distinct, (health) => certain(canonical({ st, endurance, health })));
      },
    );
}
