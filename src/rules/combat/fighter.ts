import { untrainedLevel } from '../character/untrained.ts';
import type { SCOPES } from '../equipment/aids.ts';
import type { ArmouredPart } from '../equipment/armour.ts';
import { unhurtVictim, type Victim } from '../wounds/damage.ts';
import type { AttackSkill, WeaponId } from './weapons.ts';

export type ScopeId = (typeof SCOPES)[number]['id'];

/** As much of a person as a fight needs, in plain JSON. */
export interface Fighter extends Victim {
  readonly name: string;
  readonly ag: number;
  /** A skill that is absent cannot be rolled, except as `attackLevel` allows. */
  readonly skills: Readonly<Partial<Record<AttackSkill, number>>>;
  /** What they carry, with the one that they would reach for first. */
  readonly weapons: readonly WeaponId[];
  readonly armour: readonly ArmouredPart[];
  readonly scope?: ScopeId;
}

/** An unhurt person made from a few numbers, with the starting skills that those give. */
export const quickFighter = (name: string, ag: number, st: number, rest: Partial<Fighter> = {}): Fighter => ({
  ...unhurtVictim(st),
  name,
  ag,
  weapons: [],
  armour: [],
  ...rest,
  skills: { brawling: st, melee: ag, throwing: ag, ...rest.skills },
});

/** The level to attack or parry with. Anyone can swing something, so Melee alone has a fallback. */
export const attackLevel = ({ skills, ag }: Fighter, skill: AttackSkill): number | undefined =>
  skills[skill] ?? (skill === 'melee' ? untrainedLevel(ag) : undefined);
