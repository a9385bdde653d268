import { type Term, term, totalOf } from '../../../dice/working.ts';
import { type Armour, type Struck, strike } from './armour.ts';
import { bulletDamage, type Gun } from './guns.ts';

const HITS = '/other-games/rogue-matter/combat/#how-many-bullets-hit';

export const FIRING_ARC = 10;
export const DIFFICULTY = 70;
export const GUNNER_FACTOR = 1.5;

export interface Aim {
  /** The net change to the difficulty. */
  readonly harder: number;
  readonly gunner: boolean;
}

export interface Burst extends Struck {
  readonly rounds: number;
  readonly hits: number;
}

/** The percentage of the bullets that hit. */
export function chanceTerms({ harder, gunner }: Aim): Term[] {
  const plain = [
    term(100, 'per cent', HITS),
    term(-DIFFICULTY, 'difficulty', HITS),
    term(-harder, 'modifiers', '/other-games/rogue-matter/combat/#modifiers'),
  ];
  const bonus = gunner ? Math.max(0, totalOf(plain)) * (GUNNER_FACTOR - 1) : 0;
  const terms = [...plain, term(bonus, 'gunner', '/other-games/rogue-matter/combat/#gunners')];
  const total = totalOf(terms);
  return [...terms, term(Math.min(100, Math.max(0, total)) - total, 'to stay in range', HITS)];
}

export const hitsOf = (rounds: number, aim: Aim): number => Math.floor((rounds * totalOf(chanceTerms(aim))) / 100);

/** One turn's fire, of at most `allowed` rounds. */
export function fireBurst(gun: Gun, aim: Aim, armour: Armour, allowed: number = gun.rate): Burst {
  const rounds = Math.min(gun.rate, allowed);
  const hits = hitsOf(rounds, aim);
  return { rounds, hits, ...strike(armour, hits, bulletDamage(gun)) };
}
