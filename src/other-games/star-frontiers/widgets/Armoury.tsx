import type { JSX } from 'preact';
import { useDraft } from '../../../state/draft.ts';
import { figure } from '../../../text/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { Readout } from '../../../ui/Readout.tsx';
import { Table } from '../../../ui/Table.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { Widget } from '../../../ui/Widget.tsx';
import { Working } from '../../../ui/Working.tsx';
import { DraftBar } from '../../DraftBar.tsx';
import { ammunitionFor } from '../rules/ammunition.ts';
import { type Purchase, price, totalBill } from '../rules/loadout.ts';
import { weaponById } from '../rules/weapons.ts';
import { DamageTrial } from './DamageTrial.tsx';
import { LOADOUT, type Loadout } from './loadout-kind.ts';
import { PurchaseFields } from './PurchaseFields.tsx';

const EMPTY: Loadout = { name: 'Loadout', purchases: [] };

const START: Required<Purchase> = {
  weapon: '10mm-auto-rifle',
  round: 'GPC',
  option: 'DUC',
  poisoned: false,
  rounds: 30,
  toxin: 0,
  belt: false,
  levelsAbove: 0,
  discount: 0,
  reloads: 0,
  reloadMass: 0,
  reloadCost: 0,
  atomic: false,
};

export function Armoury(): JSX.Element {
  const form = useForm(START);
  const draft = useDraft(LOADOUT, EMPTY);
  const { purchases } = draft.value;
  const weapon = weaponById(form.values.weapon);
  const chosen = price(form.values);
  const total = totalBill(purchases.map(price));

  const rows = purchases.map((purchase, at) => {
    const { supply, mass, cost } = price(purchase);
    const { name } = weaponById(purchase.weapon);
    const remove = (
      <Button
        kind="quiet"
        label={`Remove ${name}`}
        onClick={() => draft.change({ purchases: purchases.toSpliced(at, 1) })}
      >
        Remove
      </Button>
    );
    return { cells: [`${name}, ${supply}`, figure(mass), figure(cost), remove] };
  });

  return (
    <Widget title="Armoury">
      <div class="panes">
        <div class="stack">
          <p class="caption">Buy it</p>
          <div class="readouts">
            <Readout label="Mass" name="mass" unit="kg">
              {figure(chosen.mass)}
            </Readout>
            <Readout label="Cost" name="cost" unit="Cr">
              {figure(chosen.cost)}
            </Readout>
            <Readout label="Range" name="range">
              {weapon.range}
            </Readout>
            <Readout label="ROF" name="rate">
              {weapon.rate}
            </Readout>
          </div>
          <Working label="Cost" terms={chosen.costTerms} />
          <PurchaseFields {...form} />
          <div class="actions no-print">
            <Button kind="primary" onClick={() => draft.change({ purchases: [...purchases, form.values] })}>
              Add to the loadout
            </Button>
          </div>
          {rows.length > 0 && (
            <>
              <TextField
                label="Name of the loadout"
                value={draft.value.name}
                onChange={(name) => draft.change({ name })}
              />
              <Table
                caption="Your loadout"
                columns={['Weapon', { figures: 'kg' }, { figures: 'Cr' }, 'Change']}
                rows={rows}
              />
            </>
          )}
          <div class="readouts">
            <Readout label="Loadout’s mass" name="total-mass" unit="kg">
              {figure(total.mass)}
            </Readout>
            <Readout label="Loadout’s cost" name="total-cost" unit="Cr">
              {figure(total.cost)}
            </Readout>
          </div>
          <DraftBar draft={draft} noun="loadout" />
        </div>
        <div class="stack">
          <p class="caption">Try it on a target</p>
          <DamageTrial weapon={weapon} ammunition={ammunitionFor(weapon, form.values)} />
        </div>
      </div>
    </Widget>
  );
}
