import { arsenal } from '../../rules/combat/arsenal.ts';
import { PLAIN_SITUATION } from '../../rules/combat/attack.ts';
import { quickFighter } from '../../rules/combat/fighter.ts';
import { type NumberLimits, readNumber } from '../../text/read-number.ts';
import { plain } from '../../text/reading.ts';
import { ATTACKS, DISTANCE, SKILL, STAT } from './limits.ts';
import { type AttackSetup, EXAMPLE_ATTACKER, EXAMPLE_TARGET } from './use-attack.ts';

/** The book's own names for weapons that are listed here under another. */
const OTHER_NAMES: readonly (readonly [RegExp, string])[] = [
  [/^((punch|kick|headbutt|fist)-?)+$/, 'unarmed'],
  [/^frag(mentation)?(-grenade)?$/, 'grenade'],
  [/^concussion-grenade$/, 'stun-grenade'],
  [/^thrown(-weapon)?$/, 'thrown-club'],
];

const KEYS = ['weapon', 'skill', 'distance', 'attacks', 'st', 'target-st'];
const LONGEST_QUOTE = 30;

export interface AttackQuery {
  readonly setup: AttackSetup;
  /** Why each refused value was refused. The example's value stands in for it. */
  readonly refusals: readonly string[];
}

/** The attack that an address asks for, or undefined if it asks for none. */
export function readAttackQuery(query: URLSearchParams): AttackQuery | undefined {
  if (!KEYS.some((key) => query.has(key))) return undefined;
  const refusals: string[] = [];
  const refuse = (key: string, why: string): number =>
    refusals.push(`The link’s “${key}=${query.get(key)?.slice(0, LONGEST_QUOTE)}” was not used. ${why}`);
  const number = (key: string, name: string, limits: NumberLimits): number | undefined => {
    const text = query.get(key);
    const reading = text === null ? undefined : readNumber(text, name, limits);
    if (reading && !reading.ok) refuse(key, reading.problem);
    return reading?.ok ? reading.value : undefined;
  };

  const asked = plain(query.get('weapon') ?? 'slug-pistol')
    .slice(0, LONGEST_QUOTE)
    .replace(/[\s_/]+/g, '-');
  const id = OTHER_NAMES.find(([name]) => name.test(asked))?.[1] ?? asked;
  const weapon = arsenal().find((each) => each.id === id);
  if (!weapon) refuse('weapon', 'There is no such weapon: choose one from the list.');

  const level = number('skill', 'Skill level', SKILL);
  const skills = Object.fromEntries(
    Object.entries(EXAMPLE_ATTACKER.skills).map(([skill, usual]) => [skill, level ?? usual]),
  );
  const st = number('st', 'Attacker’s Strength', STAT) ?? EXAMPLE_ATTACKER.st;
  const targetSt = number('target-st', 'Target’s Strength', STAT) ?? EXAMPLE_TARGET.st;
  const setup = {
    weaponId: weapon?.id ?? 'slug-pistol',
    attacker: quickFighter(EXAMPLE_ATTACKER.name, EXAMPLE_ATTACKER.ag, st, { skills }),
    target: quickFighter(EXAMPLE_TARGET.name, EXAMPLE_TARGET.ag, targetSt),
    start: {
      distance: number('distance', 'Distance', DISTANCE) ?? PLAIN_SITUATION.distance,
      attacks: number('attacks', 'Attacks', ATTACKS) ?? PLAIN_SITUATION.attacks,
    },
  };
  return { setup, refusals };
}
