import type { ComponentChildren, JSX } from 'preact';
import { writeFormula } from '../../dice/formula.ts';
import { shotsInHand } from '../../rules/character/ammunition.ts';
import type { Character } from '../../rules/character/character.ts';
import { usableLevel } from '../../rules/character/levels.ts';
import { bandEnds, shortRangeOf } from '../../rules/combat/range.ts';
import type { Weapon } from '../../rules/combat/weapons.ts';
import { damageFormula } from '../../rules/combat/weapons.ts';
import type { HouseRules } from '../../rules/house-rules.ts';

interface Props {
  readonly character: Character;
  readonly arm: Weapon;
  readonly rules: HouseRules;
  /** The weapon's name, as text or as a button. */
  readonly title: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function WeaponLine({ character, arm, rules, title, children }: Props): JSX.Element {
  const { st } = character.stats;
  const short = shortRangeOf(arm, st);
  const left = shotsInHand(character, arm);
  return (
    <div class="sheet-weapon">
      <b>{title}</b>
      <span>
        <small>Skill</small> {usableLevel(character, arm.skill, rules) ?? 'none'}
      </span>
      <span>
        <small>Damage</small> {arm.damage.count > 0 ? writeFormula(damageFormula(arm, st)) : 'none'}
      </span>
      <span>
        <small>Range</small> {short ? `${bandEnds(short).join(' / ')} m` : 'close'}
      </span>
      {left !== undefined && (
        <div class="sheet-ammo">
          <p>
            <output aria-label={`${arm.name}, shots left`}>{left}</output> left{' '}
            <span aria-hidden="true">
              {Array.from({ length: arm.ammo ?? 0 }, (_, at) => (
                <i class={at < left ? 'full' : undefined} />
              ))}
            </span>
          </p>
          {children}
        </div>
      )}
    </div>
  );
}
