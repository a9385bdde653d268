import { count, figure } from '../../text/format.ts';
import type { Problem } from '../../text/problem.ts';
import { canAct, isDead } from '../wounds/health.ts';
import type { Attack } from './attack.ts';
import { attackLevel } from './fighter.ts';
import { longestRange, shortRangeOf } from './range.ts';
import { TOTAL_COVER } from './situation.ts';
import { ATTACK_SKILLS, BOW_SHOTS, stunFitness } from './weapons.ts';

/** Every reason that an attack cannot be made. `loaded` is the shots left in a weapon that takes ammunition. */
export function attackProblems(attack: Attack, loaded = attack.weapon.ammo): Problem[] {
  const { attacker, weapon, attacks, earlier = 0 } = attack;
  const name = weapon.name.toLowerCase();
  const short = shortRangeOf(weapon, attacker.st);
  const problems: Problem[] = [];
  const refuse = (text: string, rule: Problem['rule']): number => problems.push({ text, rule });

  if (!canAct(attacker)) {
    const state = isDead(attacker) ? 'dead' : 'unconscious';
    refuse(`${attacker.name} is ${state}, and cannot attack.`, '/rules/wounds/#wound-levels');
  }
  if (attackLevel(attacker, weapon.skill) === undefined) {
    refuse(`${attacker.name} has no ${ATTACK_SKILLS[weapon.skill]} skill.`, '/rules/skills/#untrained-skills');
  }
  if (short !== undefined && attack.distance > longestRange(short)) {
    refuse(`Out of range: the ${name} reaches ${figure(longestRange(short))} m.`, '/rules/ranged-combat/#range');
  }
  if (short !== undefined && attack.cover >= TOTAL_COVER) {
    refuse('A target in total cover cannot be hit.', '/rules/ranged-combat/#situation-modifiers');
  }
  if (weapon.family === 'bow' && earlier + attacks > BOW_SHOTS) {
    refuse(`A ${name} looses only ${count(BOW_SHOTS, 'shot')} in a round.`, '/rules/weapons/#reloading');
  }
  if (loaded !== undefined && attacks > loaded) {
    const left = weapon.ammo
      ? `The ${name} has ${count(loaded, 'shot')} in it.`
      : `${attacker.name} has ${count(loaded, name)}.`;
    refuse(left, '/rules/weapons/#reloading');
  }
  if (attack.stun && !weapon.burst && stunFitness(weapon) === 'unfit') {
    refuse(`A ${name} cannot be used to stun.`, '/rules/wounds/#stun-damage');
  }
  return problems;
}
