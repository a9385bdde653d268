import type { JSX } from 'preact';
import { writeFormula } from '../../dice/formula.ts';
import { attackLevel } from '../../rules/combat/fighter.ts';
import { shortRangeOf } from '../../rules/combat/range.ts';
import { allowedDefence, mostDefence } from '../../rules/combat/to-hit.ts';
import type { Weapon } from '../../rules/combat/weapons.ts';
import { damageFormula } from '../../rules/combat/weapons.ts';
import { Choice } from '../../ui/Choice.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import { DISTANCE, SKILL, STAT } from './limits.ts';
import { RangePicker } from './RangePicker.tsx';
import type { AttackForm } from './use-attack.ts';

const DEFENCES = [
  { id: 'dodge', name: 'Dodge' },
  { id: 'parry', name: 'Parry' },
] as const;

interface Props {
  readonly form: AttackForm;
  /** A field to stand beside the weapon. */
  readonly children?: JSX.Element;
}

/** What nearly every attack needs: the weapon, the distance, the skill, and the target's Strength and defence. */
export function MainFields({ form, children }: Props): JSX.Element {
  const { attack, bind, change } = form;
  const { attacker, weapon, target, defence } = attack;
  const short = shortRangeOf(weapon, attacker.st);
  const carried = (each: Weapon): boolean => attacker.weapons.some((id) => id === each.id);
  const options = form.weapons
    .toSorted((a, b) => Number(carried(b)) - Number(carried(a)))
    .map((each) => {
      if (form.tracked)
        return { id: each.id, name: `${each.name}${carried(each) || each.family === 'body' ? '' : ' (not carried)'}` };
      const damage = each.damage.count > 0 ? ` · ${writeFormula(damageFormula(each, attacker.st))}` : '';
      return { id: each.id, name: `${each.name}${damage}${carried(each) ? ' · carried' : ''}` };
    });

  return (
    <>
      <div class={children && 'fields pair'}>
        {children}
        <Select label="Weapon" options={options} value={weapon.id} onChange={(weaponId) => change({ weaponId })} />
      </div>
      {short !== undefined && <RangePicker short={short} {...bind('distance')} />}
      <div class="pair">
        {weapon.id.endsWith('long-blade') && (
          <NumberField label="Blade" unit="ft" min={1} max={10} decimal {...bind('feet')} />
        )}
        {weapon.id.endsWith('heavy-club') && (
          <NumberField label="Weight" unit="kg" min={0} max={100} decimal {...bind('kilograms')} />
        )}
        {short !== undefined && <NumberField label="Distance" {...DISTANCE} {...bind('distance')} />}
        {!form.tracked && (
          <>
            {' '}
            <NumberField
              label="Skill level"
              {...SKILL}
              value={attackLevel(attacker, weapon.skill) ?? 0}
              onChange={(level) => form.changeAttacker({ skills: { ...attacker.skills, [weapon.skill]: level } })}
            />
            <NumberField
              label="Target’s Strength"
              {...STAT}
              value={target.st}
              onChange={(st) => form.changeTarget({ st, endurance: st })}
            />
          </>
        )}
        {short === undefined && (
          <Choice
            label="Defence"
            options={DEFENCES}
            value={defence.kind}
            onChange={(kind) => change({ defence: { ...defence, kind } })}
          />
        )}
        <NumberField
          label={`Target’s ${defence.kind}`}
          min={0}
          max={mostDefence(attack)}
          value={allowedDefence(attack).points}
          onChange={(points) => change({ defence: { ...defence, points } })}
        />
      </div>
    </>
  );
}
