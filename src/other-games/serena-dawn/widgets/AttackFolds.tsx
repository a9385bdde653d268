import type { JSX } from 'preact';
import { count, signed } from '../../../text/format.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Fold } from '../../../ui/Fold.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Toggle } from '../../../ui/Toggle.tsx';
import type { Form } from '../../../ui/use-form.ts';
import { toggled } from '../../binder.ts';
import { ALL_OUT, type Attack, mostShots, shotsOf, TO_HIT } from '../rules/attack.ts';
import { SITUATION_GROUPS, SITUATIONS } from '../rules/situations.ts';

const ALL_OUT_CHOICES = [
  { id: 'no', name: 'No bonus' },
  { id: 'to-hit', name: `${signed(ALL_OUT.toHit)} to hit` },
  { id: 'damage', name: `${signed(ALL_OUT.damage)} damage` },
] as const;

/** What the attacker is doing, and everything that makes the shot harder. */
export function AttackFolds({ form: { values, bind, change } }: { readonly form: Form<Attack> }): JSX.Element {
  const { situations, targets, rateOfFire } = values;
  return (
    <>
      <Fold title="Aim, move and split fire" hint={count(shotsOf(values), 'shot')}>
        <div class="fields">
          <NumberField label="Rounds of aim" min={0} max={20} {...bind('aimed')} />
          <NumberField label="Attacker’s move" min={0} max={30} {...bind('moved')} />
          <NumberField label="Multiple firing no." min={0} max={10} {...bind('firing')} />
          <NumberField
            label="Targets"
            min={1}
            max={rateOfFire}
            {...bind('targets')}
            value={Math.min(targets, rateOfFire)}
          />
          {targets > 1 && (
            <NumberField
              label="Shots at this one"
              min={1}
              max={mostShots(values)}
              {...bind('share')}
              value={shotsOf(values)}
            />
          )}
        </div>
        <div>
          <Toggle label="Attacker changed position" {...bind('changedPosition')} />
          <Toggle label="Fired while readying, with no Fast Draw" {...bind('unready')} />
        </div>
        <Choice label="All-out attack" options={ALL_OUT_CHOICES} {...bind('allOut')} />
      </Fold>
      <Fold title="Modifiers to hit" hint={`${situations.length} ticked`}>
        <div class="fields">
          <NumberField label="Bad light" modifier min={TO_HIT.worstLight} max={0} {...bind('light')} />
          <NumberField label="ST too low by" min={0} max={20} {...bind('strengthShort')} />
          <NumberField label="Damage last turn" min={0} max={100} {...bind('damageLastTurn')} />
          <NumberField label="Other" modifier min={-30} max={30} {...bind('other')} />
          <Toggle label="Severely wounded" {...bind('severelyWounded')} />
        </div>
        {SITUATION_GROUPS.map((heading) => (
          <fieldset class="field">
            <legend>{heading}</legend>
            <div class="fields">
              {SITUATIONS.filter(({ group }) => group === heading).map(({ id, name, modifier }) => (
                <Toggle
                  label={`${name} ${signed(modifier)}`}
                  value={situations.includes(id)}
                  onChange={(on) => change({ situations: toggled(situations, id, on) })}
                />
              ))}
            </div>
          </fieldset>
        ))}
      </Fold>
    </>
  );
}
