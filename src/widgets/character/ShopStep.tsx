import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { BOUNDS } from '../../rules/character/bounds.ts';
import type { Character } from '../../rules/character/character.ts';
import { equipmentProblems } from '../../rules/character/review.ts';
import {
  buy,
  creditsLeft,
  creditsSpent,
  possessionOf,
  purchaseOf,
  SHELVES,
  withPossession,
} from '../../rules/equipment/shop.ts';
import type { Draft } from '../../state/draft.ts';
import { figure } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Readout } from '../../ui/Readout.tsx';
import { Select } from '../../ui/Select.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { Unhurried } from '../../ui/Unhurried.tsx';
import { Faults, Step } from './Step.tsx';
import { TallyRow } from './TallyRow.tsx';
import { useCharacterDraft } from './use-character-draft.ts';

interface Props {
  readonly draft: Draft<Character>;
}

/** Only where the field opens: the book sets no starting money. */
const FIRST_BUDGET = 2000;

function ItemRow({
  draft,
  item,
  note,
  children,
}: Props & { readonly item: string; readonly note: string; readonly children?: JSX.Element | false }): JSX.Element {
  const held = possessionOf(draft.value, item);
  const { name, quantity } = purchaseOf(held);
  return (
    <TallyRow
      name={name}
      note={note}
      tally={quantity > 0 ? { label: `${name}, quantity`, value: quantity } : undefined}
      less={{ label: `Put back ${name}` }}
      more={{ label: `Buy ${name}` }}
      onLess={() => draft.change((now) => withPossession(now, { ...held, quantity: quantity - 1 }))}
      onMore={() => draft.change((now) => buy(now, item))}
    >
      {children}
    </TallyRow>
  );
}

function Kit({ draft }: Props): JSX.Element {
  const { equipment } = draft.value;
  return (
    <fieldset class="tallies">
      <legend class="caption">Your kit</legend>
      {equipment.length === 0 && <p class="note">Nothing yet. Tap + beside anything that you want.</p>}
      {equipment.map((held) => {
        const { cost, licence, licensed = false } = purchaseOf(held);
        return (
          <ItemRow key={held.item} draft={draft} item={held.item} note={`${figure(cost)} cr`}>
            {licence !== undefined && (
              <Toggle
                label={`Licence, ${figure(licence)} cr${licensed ? '' : ' (illegal to carry without)'}`}
                value={licensed}
                onChange={(on) => draft.change((now) => withPossession(now, { ...held, licensed: on }))}
              />
            )}
          </ItemRow>
        );
      })}
    </fieldset>
  );
}

function CustomItem({ draft }: Props): JSX.Element {
  const [name, setName] = useState('');
  const [price, setPrice] = useState(0);
  const [problem, setProblem] = useState<string>();
  const add = (): void => {
    setProblem(name.trim() ? undefined : 'Give it a name first.');
    if (!name.trim()) return;
    draft.change((now) => buy(now, name, price));
    setName('');
  };
  return (
    <div class="stack" data-form>
      <TextField label="Item" value={name} onChange={setName} problem={problem} onEnter={add} />
      <div class="step-entry">
        <NumberField label="Price" unit="cr" step={10} {...BOUNDS.credits} value={price} onChange={setPrice} />
        <Button onClick={add}>Add item</Button>
      </div>
    </div>
  );
}

function Shop({ draft }: Props): JSX.Element {
  const { value, change } = draft;
  const [shelf, setShelf] = useState('weapons');
  const left = creditsLeft(value);
  return (
    <>
      <div class="readouts">
        <Readout label="Spent" name="credits-spent" unit="credits">
          {figure(creditsSpent(value))}
        </Readout>
        {left !== undefined && (
          <Readout label="Left" name="credits-left" unit="credits">
            {figure(left)}
          </Readout>
        )}
      </div>
      <div class="panes">
        <Unhurried class="stack no-print">
          <Select label="Shelf" options={SHELVES} value={shelf} onChange={setShelf} />
          <fieldset class="tallies" aria-label="For sale">
            {SHELVES.find(({ id }) => id === shelf)?.items.map(({ id, price, note }) => (
              <ItemRow
                key={id}
                draft={draft}
                item={id}
                note={`${figure(price)} cr${purchaseOf({ item: id, quantity: 1 }).licence ? ' + licence' : ''} · ${note}`}
              />
            ))}
          </fieldset>
        </Unhurried>
        <Unhurried class="stack">
          <Kit draft={draft} />
          <Faults problems={equipmentProblems(value)} />
          <Fold title="Add your own item">
            <CustomItem draft={draft} />
          </Fold>
          <Fold title="Budget" hint={value.budget === undefined ? 'none' : `${figure(value.budget)} credits`}>
            <Toggle
              label="The game master has set a limit"
              value={value.budget !== undefined}
              onChange={(on) => change(({ budget: _, ...now }) => (on ? { ...now, budget: FIRST_BUDGET } : now))}
            />
            {value.budget !== undefined && (
              <NumberField
                label="Budget"
                unit="cr"
                step={100}
                {...BOUNDS.credits}
                value={value.budget}
                onChange={(budget) => change({ budget })}
              />
            )}
          </Fold>
        </Unhurried>
      </div>
    </>
  );
}

export function ShopStep(): JSX.Element {
  const draft = useCharacterDraft();
  const { equipment, budget, houseRules } = draft.value;
  // A tap in another step leaves the shelves as they are.
  const shop = useMemo(() => <Shop draft={draft} />, [equipment, budget, houseRules]);
  return <Step title="Equipment">{shop}</Step>;
}
