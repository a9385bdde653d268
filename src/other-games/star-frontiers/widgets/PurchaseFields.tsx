import type { JSX } from 'preact';
import { Choice } from '../../../ui/Choice.tsx';
import { Fold } from '../../../ui/Fold.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Select } from '../../../ui/Select.tsx';
import { Toggle } from '../../../ui/Toggle.tsx';
import type { Form } from '../../../ui/use-form.ts';
import { type Ammunition, ammunitionFor, optionsFor, roundsFor } from '../rules/ammunition.ts';
import type { Purchase } from '../rules/loadout.ts';
import { TECH_NUMERALS } from '../rules/technology.ts';
import { WEAPONS, type Weapon, weaponById } from '../rules/weapons.ts';
import { BOUNDS } from './loadout-kind.ts';

type Props = Form<Required<Purchase>>;

function RoundFields({ bind, weapon, round, option, poisoned }: Props & Ammunition & { weapon: Weapon }): JSX.Element {
  return (
    <>
      <Choice label="Round" options={roundsFor(weapon)} {...bind('round')} value={round.id} />
      <div class="fields">
        <Select label="Special round" broad options={optionsFor(round)} {...bind('option')} value={option.id} />
        <NumberField label="Rounds" {...BOUNDS.many} step={10} {...bind('rounds')} />
        {poisoned && <NumberField label="A dose of toxin" unit="Cr" {...BOUNDS.amount} {...bind('toxin')} />}
        <Toggle
          label={option.poisonable ? 'Poisoned' : 'Cannot be poisoned'}
          disabled={!option.poisonable}
          {...bind('poisoned')}
          value={poisoned}
        />
      </div>
    </>
  );
}

/** The choice of a weapon, offering only the ammunition that it can fire. */
export function PurchaseFields(form: Props): JSX.Element {
  const { values, bind } = form;
  const weapon = weaponById(values.weapon);
  const ammunition = ammunitionFor(weapon, values);
  return (
    <>
      <Select label="Weapon" options={WEAPONS} {...bind('weapon')} />
      {ammunition ? (
        <RoundFields {...form} {...ammunition} weapon={weapon} />
      ) : (
        <>
          <p class="note">
            The house rules do not price its {weapon.load.replace(/^\d+ /, '')}. Type the figures from your book.
          </p>
          <div class="fields">
            <NumberField label="Reloads" {...BOUNDS.many} {...bind('reloads')} />
            <NumberField label="Mass of one" unit="kg" {...BOUNDS.amount} {...bind('reloadMass')} />
            <NumberField label="Cost of one" unit="Cr" {...BOUNDS.amount} step={10} {...bind('reloadCost')} />
          </div>
          {weapon.seu && <Toggle label="Atomic power cells" {...bind('atomic')} />}
        </>
      )}
      {weapon.belt && <Toggle label="Belt feed" {...bind('belt')} />}
      <Fold
        title="Tech level and mass production"
        hint={values.levelsAbove > 0 || values.discount > 0 ? 'in use' : undefined}
      >
        <div class="fields">
          <NumberField label="Levels above native" {...BOUNDS.levelsAbove} {...bind('levelsAbove')} />
          <NumberField label="Discount" unit="%" {...BOUNDS.discount} step={10} {...bind('discount')} />
        </div>
        <p class="note">
          The table prints Tech {TECH_NUMERALS[weapon.tech - 1]}. We take this weapon to be native to Tech{' '}
          {TECH_NUMERALS[weapon.tech]}.
        </p>
      </Fold>
    </>
  );
}
