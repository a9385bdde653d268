import type { JSX } from 'preact';
import { chanceOf, odds } from '../../../dice/odds.ts';
import { totalOf } from '../../../dice/working.ts';
import { figure, list } from '../../../text/format.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { OddsBars } from '../../../ui/OddsBars.tsx';
import { Toggle } from '../../../ui/Toggle.tsx';
import { type Bound, useForm } from '../../../ui/use-form.ts';
import { Working } from '../../../ui/Working.tsx';
import { Roller } from '../../../widgets/roller/Roller.tsx';
import { binder } from '../../binder.ts';
import { bothSides, type Pair, type Side } from '../rules/battle.ts';
import { type Damage, GRADES } from '../rules/ship-damage.ts';
import { INJURIES, rollInjury, rollWounds, survivalTerms } from '../rules/survival.ts';
import { type Battle, BOUNDS } from './battle-kind.ts';

/** Whose crew is rolling, and what each ship took this round. */
export interface Aftermath {
  readonly side: Side;
  readonly taken: Pair<Damage>;
}

export function CrewSurvival({ battle, value, onChange }: Bound<Aftermath> & { readonly battle: Battle }): JSX.Element {
  const { ships, criticals } = battle;
  const { side, taken } = value;
  const hand = useForm({ ht: 11, combatReflexes: false, vaccSuit: true, starred: false });
  const bind = binder(taken[side], (changes) =>
    onChange({ side, taken: bothSides((each) => ({ ...taken[each], ...(each === side && changes) })) }),
  );
  const terms = survivalTerms(hand.values, ships[side], taken[side]);
  const target = totalOf(terms);
  const injuries = odds((dice) => rollInjury(target, criticals, dice));
  return (
    <>
      <Choice
        label="Aboard"
        options={bothSides((id) => ({ id, name: ships[id].name || `Ship ${id + 1}` }))}
        value={side}
        onChange={(aboard) => onChange({ side: aboard, taken })}
      />
      <div class="fields">
        <NumberField label="Health (HT)" {...BOUNDS.skill} {...hand.bind('ht')} />
        {GRADES.map(({ id, name }) => (
          <NumberField label={`${name} results`} min={0} max={20} {...bind(id)} />
        ))}
        <Toggle label="Combat Reflexes" {...hand.bind('combatReflexes')} />
        <Toggle label="Vacc suit" {...hand.bind('vaccSuit')} />
        <Toggle label="A result marked **" {...hand.bind('starred')} />
      </div>
      <Working label="Roll this or less" terms={terms} />
      <OddsBars
        rows={INJURIES.map((injury) => ({ label: injury.name, chance: chanceOf(injuries, (each) => each === injury) }))}
      />
      <Roller
        title="Crew survival"
        action="Roll for survival"
        inputs={[terms, criticals]}
        rule={(dice) => {
          const injury = rollInjury(target, criticals, dice);
          return { injury, wounds: rollWounds(injury, dice) };
        }}
        describe={({ injury, wounds }) =>
          injury.wounds.some((wound) => typeof wound !== 'number')
            ? `${injury.name}: ${list(wounds.map(figure))}`
            : injury.name
        }
      />
    </>
  );
}
