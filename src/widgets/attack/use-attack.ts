import { useLayoutEffect, useMemo } from 'preact/hooks';
import { arsenal, type Heft, USUAL_HEFT } from '../../rules/combat/arsenal.ts';
import { type Attack, PLAIN_SITUATION, type Situation } from '../../rules/combat/attack.ts';
import { attackLevel, type Fighter, quickFighter } from '../../rules/combat/fighter.ts';
import { isClose, type Weapon } from '../../rules/combat/weapons.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { type Form, useForm } from '../../ui/use-form.ts';

export const EXAMPLE_ATTACKER = quickFighter('Attacker', 5, 5, {
  skills: { brawling: 7, melee: 7, throwing: 7, 'small-arms': 7, 'heavy-weapons': 7 },
});

export const EXAMPLE_TARGET = quickFighter('Target', 5, 5);

export interface AttackSetup {
  readonly attacker?: Fighter;
  readonly target?: Fighter;
  /** The weapon to start with. Without it, the best that the attacker carries and can use. */
  readonly weaponId?: string;
  /** Offers only weapons of one kind. */
  readonly only?: 'close' | 'ranged';
  /** The situation to start from, such as a debt or an aim that a tracker remembers. */
  readonly start?: Partial<Situation>;
  /** The rules of a fight that keeps its own. It keeps the fighters' numbers too, so the fields for those are left out. */
  readonly trackedUnder?: HouseRules;
  /** The reader's choices lapse when this changes. */
  readonly scope?: unknown;
}

/** What the reader sets. Typed numbers lie over the fighters that were given, and never change them. */
interface Choices extends Situation, Heft {
  readonly weaponId?: string;
  readonly typedAttacker?: Partial<Fighter>;
  readonly typedTarget?: Partial<Fighter>;
}

export interface AttackForm extends Form<Choices> {
  readonly attack: Attack;
  readonly weapons: readonly Weapon[];
  readonly tracked: boolean;
  /** Changes when the reader changes something, but not when a tracker applies the result to the fighters. */
  readonly chosen: unknown;
  readonly changeAttacker: (changes: Partial<Fighter>) => void;
  readonly changeTarget: (changes: Partial<Fighter>) => void;
}

/** The reader's choices, and the attack that they add up to. */
export function useAttack(setup: AttackSetup): AttackForm {
  const { attacker: given = EXAMPLE_ATTACKER, target: aimedAt = EXAMPLE_TARGET, only } = setup;
  const own = useHouseRules();
  const rules = setup.trackedUnder ?? own;
  const start: Choices = { ...PLAIN_SITUATION, ...USUAL_HEFT, ...setup.start, weaponId: setup.weaponId };
  const form = useForm(start, setup.scope);
  const { feet, kilograms, weaponId, typedAttacker, typedTarget, ...situation } = form.values;
  useLayoutEffect(() => {
    if (typedAttacker || (weaponId !== setup.weaponId && !setup.scope))
      form.change({ typedAttacker: undefined, weaponId: undefined });
  }, [given.name, setup.weaponId]);
  useLayoutEffect(() => {
    if (typedTarget) form.change({ typedTarget: undefined });
  }, [aimedAt.name]);

  const weapons = useMemo(
    () => arsenal({ feet, kilograms }).filter((each) => !only || isClose(each) === (only === 'close')),
    [feet, kilograms, only],
  );
  const find = (id?: string): Weapon | [] => weapons.find((each) => each.id === id) ?? [];
  const usable = given.weapons.flatMap(find).filter(({ skill }) => attackLevel(given, skill) !== undefined);
  const fallback = setup.attacker && only !== 'ranged' ? [] : find('slug-pistol');
  const weapon = [find(weaponId), find(setup.weaponId), usable, fallback, weapons].flat()[0] as Weapon;
  const defence = isClose(weapon) ? situation.defence : { ...situation.defence, kind: 'dodge' as const };
  const attacker = { ...given, ...typedAttacker };
  const target = { ...aimedAt, ...typedTarget };

  return {
    ...form,
    attack: { ...situation, defence, attacker, weapon, target, rules },
    weapons,
    tracked: Boolean(setup.trackedUnder),
    chosen: [
      given.name,
      aimedAt.name,
      weapon.id,
      rules,
      Object.entries(form.values).filter(([key, value]) => value !== start[key as keyof Choices]),
    ],
    changeAttacker: (changes) => form.change({ typedAttacker: { ...typedAttacker, ...changes } }),
    changeTarget: (changes) => form.change({ typedTarget: { ...typedTarget, ...changes } }),
  };
}
