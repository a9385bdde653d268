import { type Character, carries, nameOf } from '../character/character.ts';
import { enduranceLevel, usableLevel } from '../character/levels.ts';
import { bestScope } from '../equipment/aids.ts';
import { armouredParts } from '../equipment/armour.ts';
import type { HouseRules } from '../house-rules.ts';
import type { Fighter } from './fighter.ts';
import { ATTACK_SKILLS, type AttackSkill, WEAPONS, type Weapon } from './weapons.ts';

/** Guns before hand weapons and grenades last, and the dearest of each first. */
const worth = ({ price = 0, blast }: Weapon): number => (blast ? 0 : price);

/** A character as they stand, wounds included. The table's rules decide what they can try untrained. */
export function fighterOf(character: Character, rules: HouseRules): Fighter {
  const levels = (Object.keys(ATTACK_SKILLS) as AttackSkill[]).map((id) => [id, usableLevel(character, id, rules)]);
  const scope = bestScope(character)?.id;
  return {
    name: nameOf(character),
    ag: character.stats.ag,
    st: character.stats.st,
    endurance: enduranceLevel(character),
    health: character.health,
    skills: Object.fromEntries(levels.filter(([, level]) => level !== undefined)),
    weapons: WEAPONS.filter(({ id }) => carries(character, id))
      .sort((a, b) => worth(b) - worth(a))
      .map(({ id }) => id),
    armour: armouredParts(character),
    ...(scope && { scope }),
  };
}
