import { kept } from '../../dice/kept.ts';
import { sumOf } from '../../dice/working.ts';
import type { HouseRules } from '../house-rules.ts';
import { BOUNDS, withLine } from './bounds.ts';
import type { Character, SkillChoice, SkillRef } from './character.ts';
import { choiceOf, ladderOf, levelOf, skillKey, skillLevel, skillName, statOf } from './levels.ts';
import { listedSkill, SKILLS, type SkillId } from './skills.ts';
import { type StatId, statById } from './stats.ts';

const spends = new WeakMap<Character['skills'], Map<StatId, number>>();

const spentOn = (skills: Character['skills'], stat: StatId): number =>
  kept(
    kept(spends, skills, () => new Map()),
    stat,
    () => sumOf(skills, (choice) => (statOf(choice) === stat ? choice.points : 0)),
  );

/** Each stat gives its own level in points, for its own skills alone. Negative when too many are spent. */
export const skillPointsLeft = ({ stats, skills }: Character, stat: StatId): number =>
  stats[stat] - spentOn(skills, stat);

/** The skill that must be bought before this one, if the character lacks it. */
export function unmetNeed(character: Character, { skill }: SkillRef): SkillId | undefined {
  const needs = listedSkill(skill)?.needs;
  return needs && skillLevel(character, needs) === undefined ? needs : undefined;
}

/** One step up or down for a skill. */
export interface Move {
  readonly to: SkillChoice;
  /** Negative for points given back. */
  readonly cost: number;
  readonly legal: boolean;
}

function moveTo(character: Character, from: SkillChoice, to: SkillChoice): Move {
  const cost = to.points - from.points;
  const affordable = character.unlocked || cost <= skillPointsLeft(character, statOf(to));
  return { to, cost, legal: cost < 0 || (affordable && !unmetNeed(character, to)) };
}

/** The next rung of the skill's ladder, legal or not. Past the top, an unlocked character gains a level outright. */
export function raising(character: Character, ref: SkillRef): Move | undefined {
  const from = choiceOf(character, ref);
  const next = ladderOf(from.skill, character.houseRules).find(({ points }) => points > from.points);
  if (next && from.level === undefined) return moveTo(character, from, { ...from, points: next.points });
  const level = (levelOf(character, from) ?? 0) + 1;
  return character.unlocked && level <= BOUNDS.level.max ? moveTo(character, from, { ...from, level }) : undefined;
}

/** Undoes `raising`. */
export function lowering(character: Character, ref: SkillRef): Move | undefined {
  const from = choiceOf(character, ref);
  const { level, ...bought } = from;
  if (level !== undefined) {
    const granted = level - 1 > (levelOf(character, bought) ?? level);
    return moveTo(character, from, granted ? { ...bought, level: level - 1 } : bought);
  }
  if (from.points <= 0) return undefined;
  const below = ladderOf(from.skill, character.houseRules).findLast(({ points }) => points < from.points);
  return moveTo(character, from, { ...from, points: below?.points ?? 0 });
}

/** Puts a choice in place of the one for the same skill. A choice that holds nothing is left out. */
export function withChoice(character: Character, choice: SkillChoice): Character {
  const at = character.skills.findIndex((each) => skillKey(each) === skillKey(choice));
  const held = choice.points > 0 || choice.level !== undefined ? [choice] : [];
  return { ...character, skills: withLine(character.skills, at, held) };
}

/** Every legal way to spend more of one pool, taking our suggestions for specialties that the player would name. */
export function legalMoves(character: Character, stat: StatId): Move[] {
  const inPool = (ref: SkillRef): boolean => statOf(ref) === stat;
  const listed = SKILLS.filter((skill) => skill.stat === stat).flatMap(({ id, specialties }): SkillRef[] =>
    specialties ? specialties.map((specialty) => ({ skill: id, specialty })) : [{ skill: id }],
  );
  const refs = new Map([...listed, ...character.skills.filter(inPool)].map((ref) => [skillKey(ref), ref]));
  return [...refs.values()].flatMap((ref) => raising(character, ref) ?? []).filter(({ legal }) => legal);
}

/** A skill as a player typed it: the book's own if that is its name, and otherwise a custom one under this stat. */
export function skillNamed(typed: string, stat: StatId): SkillRef {
  const wanted = typed.trim().toLowerCase();
  const listed = SKILLS.find(
    ({ id, name, specialties }) =>
      [id, id.replaceAll('-', ' '), name.toLowerCase()].includes(wanted) ||
      (specialties && wanted.startsWith(`${id} (`)),
  );
  return listed ? { skill: listed.id } : { skill: typed.trim(), stat };
}

/** Why a typed name is not a new skill. Buying it would spend points on another row, perhaps from another pool. */
export function nameTaken(character: Character, ref: SkillRef): string | undefined {
  const held = choiceOf(character, ref);
  const listed = listedSkill(ref.skill) && !ref.specialty;
  if (listed || levelOf(character, held) !== undefined) {
    return `${skillName(held)} is already listed, under ${statById(statOf(held)).name}.`;
  }
}

const CREATION_SWITCHES = ['dearStartingSkills', 'boughtMelee'] as const;

/** Whether these rules would price the character's skills differently from those that it was built under. */
export const builtOtherwise = ({ houseRules }: Character, rules: HouseRules): boolean =>
  CREATION_SWITCHES.some((id) => Boolean(houseRules[id]) !== Boolean(rules[id]));

/** Moves a character to other rules. Every spend stays, and any that no longer fits becomes a problem to settle. */
export const rebuiltUnder = (character: Character, houseRules: HouseRules): Character => ({ ...character, houseRules });
