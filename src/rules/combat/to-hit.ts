import type { Dice } from '../../dice/dice.ts';
import { type RuleRef, type Term, term } from '../../dice/working.ts';
import { actionsTerm } from '../core/actions.ts';
import { levelTerm, type SkillRoll, skillRoll } from '../core/skill-roll.ts';
import { SCOPES } from '../equipment/aids.ts';
import { canAct, woundTerm } from '../wounds/health.ts';
import type { Attack } from './attack.ts';
import { type Defence, debtTerm, defencePool, defenceTerm } from './defence.ts';
import { attackLevel } from './fighter.ts';
import { type BodyPart, locationOf, partName } from './hit-location.ts';
import { checkMalfunction, type Malfunction } from './malfunction.ts';
import { runningTerm } from './movement.ts';
import { rangeAt, shortRangeOf, throughScope } from './range.ts';
import { rollScatter, type Scatter } from './scatter.ts';
import {
  aimBonus,
  BAD_VISIBILITY,
  coverModifier,
  SITTING_DUCK,
  sizeModifier,
  TARGET_PRONE,
  TARGET_RUNNING,
} from './situation.ts';
import { ATTACK_SKILLS, isClose, takesScope } from './weapons.ts';

const SITUATION: RuleRef = '/rules/ranged-combat/#situation-modifiers';

const isHelpless = ({ sittingDuck, target }: Attack): boolean => sittingDuck || !canAct(target);

/** The most points that the target can put into the defence that they chose. The helpless have none. */
export const mostDefence = (attack: Attack): number =>
  isHelpless(attack) ? 0 : defencePool(attack.defence.kind, attack.target, attack.weapon, attack.attacks);

export const allowedDefence = (attack: Attack): Defence => ({
  ...attack.defence,
  points: Math.min(attack.defence.points, mostDefence(attack)),
});

/** The part picked for a called shot. A blow or a blast cannot be called. */
export const calledPart = ({ calledShot, weapon }: Attack): BodyPart | undefined =>
  isClose(weapon) || weapon.blast ? undefined : calledShot;

function rangedTerms(attack: Attack, short: number, shot: number): Term[] {
  const { attacker, weapon, distance } = attack;
  const scope = takesScope(weapon) ? SCOPES.find(({ id }) => id === attacker.scope) : undefined;
  const range = rangeAt(short, distance);
  const scoped = scope && throughScope(short, distance);
  const obscured = attack.smoke || (attack.dark && !scope?.infraRed);
  const helpless = isHelpless(attack);
  const part = calledPart(attack);
  return [
    term(range?.modifier ?? 0, `${range?.band.id} range`, '/rules/ranged-combat/#range'),
    term(scoped && range ? scoped.modifier - range.modifier : 0, 'scope', '/rules/ranged-combat/#scopes'),
    term(shot === 0 && !attack.running ? aimBonus(attack.aim) : 0, 'aim', '/rules/ranged-combat/#aiming'),
    term(attack.targetRunning && !helpless ? TARGET_RUNNING : 0, 'target running', SITUATION),
    term(attack.prone ? TARGET_PRONE : 0, 'target prone', SITUATION),
    term(helpless ? SITTING_DUCK : 0, 'sitting duck', SITUATION),
    term(coverModifier(attack.cover), 'cover', SITUATION),
    term(obscured ? BAD_VISIBILITY : 0, 'bad visibility', SITUATION),
    term(sizeModifier(attack.size), 'size', SITUATION),
    ...(part
      ? [term(locationOf(part).called ?? 0, `${partName(part)} shot`, '/rules/ranged-combat/#called-shots')]
      : []),
  ];
}

/** The working of the target number. `shot` counts from 0 within the turn, since only the first is aimed. */
export function toHitTerms(attack: Attack, shot = 0): Term[] {
  const { attacker, weapon } = attack;
  const short = shortRangeOf(weapon, attacker.st);
  return [
    levelTerm(attackLevel(attacker, weapon.skill) ?? 0, ATTACK_SKILLS[weapon.skill]),
    woundTerm(attacker),
    debtTerm(attack.debt),
    ...(attack.burdens ?? []),
    runningTerm(attack.running),
    actionsTerm(attack.attacks + attack.otherActions),
    ...(short === undefined ? [] : rangedTerms(attack, short, shot)),
    defenceTerm(allowedDefence(attack), weapon),
    term(attack.modifier, 'modifier', '/rules/skill-rolls/#difficulty'),
  ];
}

export interface Attempt {
  readonly roll: SkillRoll;
  readonly malfunction?: Malfunction;
  /** Where a blast weapon that missed came down. */
  readonly scatter?: Scatter;
}

/** One roll to hit, and whatever follows from it for the weapon. Give `terms` to save working them out for each branch. */
export function rollToHit(attack: Attack, shot: number, dice: Dice, terms = toHitTerms(attack, shot)): Attempt {
  const { weapon, attacks, distance, earlier = 0 } = attack;
  const roll = skillRoll(terms, dice, attacks > 1 ? `To hit, attack ${shot + 1}` : 'To hit');
  const malfunction = checkMalfunction(weapon, earlier + shot, roll.face, dice);
  return { roll, malfunction, scatter: weapon.blast && !roll.success ? rollScatter(distance, dice) : undefined };
}
