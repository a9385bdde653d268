import { shotsInHand } from '../character/ammunition.ts';
import type { Character } from '../character/character.ts';
import { medicineLevel, usableLevel } from '../character/levels.ts';
import { fighterOf } from '../combat/fighter-of.ts';
import { weapon } from '../combat/weapons.ts';
import { bestMedicalAid } from '../equipment/aids.ts';
import type { HouseRules } from '../house-rules.ts';
import type { Crewman, PersonRecruit } from './actions.ts';

const known = (levels: Record<string, number | undefined>): Record<string, number> =>
  Object.fromEntries(Object.entries(levels).filter((entry): entry is [string, number] => entry[1] !== undefined));

/** A character as they stand, with their wounds and what is left in their guns. */
export function recruitOf(character: Character, rules: HouseRules, source?: string): PersonRecruit {
  const fighter = fighterOf(character, rules);
  return {
    kind: 'person',
    fighter,
    training: known({
      medicine: medicineLevel(character, rules),
      drive: usableLevel(character, 'drive', rules),
      'pilot-helicopter': usableLevel(character, 'pilot-helicopter', rules),
      'pilot-jet': usableLevel(character, 'pilot-jet', rules),
    }),
    eases: bestMedicalAid(character)?.eases ?? 0,
    shots: known(Object.fromEntries(fighter.weapons.map((id) => [id, shotsInHand(character, weapon(id))]))),
    ...(source && { source }),
  };
}

/** A character at a ship's helm or guns. Without the skill, their level is 0. */
export function crewmanOf(
  character: Character,
  skill: 'starship-helmsman' | 'starship-weapons',
  rules: HouseRules,
  source?: string,
): Crewman {
  const { name, ag, st, endurance, health } = fighterOf(character, rules);
  const level = usableLevel(character, skill, rules) ?? 0;
  return {
    name,
    agility: ag,
    st,
    endurance,
    health,
    level,
    dizzy: [],
    ...known({
      medicine: medicineLevel(character, rules),
      helmsman: usableLevel(character, 'starship-helmsman', rules),
    }),
    ...(source && { source }),
  };
}
