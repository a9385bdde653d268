import type { Dice } from '../../dice/dice.ts';
import type { Term } from '../../dice/working.ts';
import type { ArmouredPart } from '../equipment/armour.ts';
import { type HouseRules, STANDARD_RULES } from '../house-rules.ts';
import { type Injury, takeDamage } from '../wounds/damage.ts';
import type { Health } from '../wounds/health.ts';
import { type Damage, rollDamage } from './damage.ts';
import { type Defence, NO_DEFENCE } from './defence.ts';
import type { Fighter } from './fighter.ts';
import type { Malfunction } from './malfunction.ts';
import { isCaught, ON_TARGET } from './scatter.ts';
import { HUMAN_SIZE } from './situation.ts';
import { type Attempt, allowedDefence, rollToHit } from './to-hit.ts';
import type { Weapon } from './weapons.ts';

/** Everything about an attack but who makes it, on whom, with what. Close combat ignores what only fire can use. */
export interface Situation {
  /** Blows or shots at this target in the turn. */
  readonly attacks: number;
  /** Anything else that the attacker does in the turn. */
  readonly otherActions: number;
  /** Metres. */
  readonly distance: number;
  readonly running: boolean;
  /** Points that the attacker owes for dodges and parries. */
  readonly debt: number;
  /** Rounds spent aiming. */
  readonly aim: number;
  readonly calledShot?: ArmouredPart;
  readonly stun: boolean;
  readonly defence: Defence;
  /** The target tries to dive from a blast. */
  readonly dives: boolean;
  readonly targetRunning: boolean;
  readonly prone: boolean;
  readonly sittingDuck: boolean;
  /** The percentage of the target that is hidden. */
  readonly cover: number;
  /** The target's longest dimension, in metres. */
  readonly size: number;
  readonly dark: boolean;
  /** Smoke, fog or mist. */
  readonly smoke: boolean;
  /** Whatever else the game master adds. */
  readonly modifier: number;
}

export const PLAIN_SITUATION: Situation = {
  attacks: 1,
  otherActions: 0,
  distance: 10,
  running: false,
  debt: 0,
  aim: 0,
  stun: false,
  defence: NO_DEFENCE,
  dives: false,
  targetRunning: false,
  prone: false,
  sittingDuck: false,
  cover: 0,
  size: HUMAN_SIZE,
  dark: false,
  smoke: false,
  modifier: 0,
};

/** One fighter's turn spent on another, in plain JSON. It may be impossible: `attackProblems` says why. */
export interface Attack extends Situation {
  readonly attacker: Fighter;
  readonly weapon: Weapon;
  readonly target: Fighter;
  readonly rules: HouseRules;
  /** What else weighs on the attacker, such as the damage to a vehicle that they are driving. */
  readonly burdens?: readonly Term[];
  /** Shots that the weapon has already fired in this turn. */
  readonly earlier?: number;
}

export const attackOn = (attacker: Fighter, weapon: Weapon, target: Fighter, rest: Partial<Attack> = {}): Attack => ({
  ...PLAIN_SITUATION,
  attacker,
  weapon,
  target,
  rules: STANDARD_RULES,
  ...rest,
});

/** One blow, shot or throw. It has damage and an injury if it reached the target. */
export interface Strike extends Attempt {
  readonly damage?: Damage;
  readonly injury?: Injury;
}

export interface AttackResult {
  /** One for each shot fired: a stoppage cancels the rest. */
  readonly strikes: readonly Strike[];
  /** The target's, afterwards. */
  readonly health: Health;
  /** The defence that counted, which the target now owes. */
  readonly defence: Defence;
  /** The malfunction that put the weapon out of action. */
  readonly stoppage?: Malfunction;
}

/** A hit reaches the target, and so does a missed blast that falls near enough. */
export const reaches = ({ blast = 0 }: Weapon, { roll, scatter }: Attempt): boolean =>
  scatter ? isCaught(blast, scatter, ON_TARGET) : roll.success;

export const stoppageOf = ({ malfunction }: Attempt): Malfunction | undefined =>
  malfunction?.rounds ? malfunction : undefined;

/** The rolls to hit of one turn, up to any stoppage. Each is rolled only once the last has been dealt with. */
export function* attemptsOf(attack: Attack, dice: Dice): Generator<Attempt> {
  for (let shot = 0; shot < attack.attacks; shot++) {
    const attempt = rollToHit(attack, shot, dice);
    yield attempt;
    if (stoppageOf(attempt)) return;
  }
}

/**
 * The whole attack: for each shot, the roll to hit, any malfunction, location, damage, wound and consciousness.
 * Its branches multiply, so weigh it with `attackOdds` and not with `odds`.
 */
export function resolveAttack(attack: Attack, dice: Dice): AttackResult {
  const { target, weapon } = attack;
  const strikes: Strike[] = [];
  let { health } = target;
  let stoppage: Malfunction | undefined;
  for (const attempt of attemptsOf(attack, dice)) {
    const damage = reaches(weapon, attempt) ? rollDamage(attack, health, dice) : undefined;
    const injury = damage && takeDamage({ ...target, health }, damage, dice);
    strikes.push({ ...attempt, damage, injury });
    health = injury?.health ?? health;
    stoppage = stoppageOf(attempt);
  }
  return { strikes, health, defence: allowedDefence(attack), stoppage };
}
