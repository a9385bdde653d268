import { certain, chain, merge, type Outcome, odds } from '../../dice/odds.ts';
import { type Attack, reaches, stoppageOf } from './attack.ts';
import { rollToHit, toHitTerms } from './to-hit.ts';

/** What the weapon has done so far in the turn. None of it depends on how the target is faring. */
export interface Volley {
  readonly hit: boolean;
  /** The attacks that have reached the target. */
  readonly reached: number;
  readonly stopped: boolean;
}

const volleyKey = ({ hit, reached, stopped }: Volley): number => reached * 4 + Number(hit) * 2 + Number(stopped);

/** How the rolls to hit of one turn can go, with equal volleys merged after each. */
export function volleyOdds(attack: Attack): Outcome<Volley>[] {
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
