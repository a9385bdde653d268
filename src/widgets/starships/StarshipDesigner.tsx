import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cargoLeft, costOf, hullFigures } from '../../rules/starships/design.ts';
import { shipProblems } from '../../rules/starships/ship-problems.ts';
import { LENGTH } from '../../rules/starships/size.ts';
import { bareHull, type Starship } from '../../rules/starships/starship.ts';
import { STOCK_SHIPS } from '../../rules/starships/stock-ships.ts';
import { figure } from '../../text/format.ts';
import { readNumber } from '../../text/read-number.ts';
import { accept, type Reading, refuse } from '../../text/reading.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { Problems } from '../../ui/Problems.tsx';
import { Readout } from '../../ui/Readout.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { Unhurried } from '../../ui/Unhurried.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { Widget } from '../../ui/Widget.tsx';
import { RecordActions } from '../library/RecordActions.tsx';
import { ArmourStep } from './ArmourStep.tsx';
import { Bill } from './Bill.tsx';
import { Consequences } from './Consequences.tsx';
import { DetailsStep } from './DetailsStep.tsx';
import { DraftBar } from './DraftBar.tsx';
import { HullStep } from './HullStep.tsx';
import { ShipDrawing } from './ShipDrawing.tsx';
import { ShipSheet } from './ShipSheet.tsx';
import { useShipDraft } from './use-ship-draft.ts';
import { WeaponsStep } from './WeaponsStep.tsx';
import './designer.css';

const PARTS = [
  ['hull', 'Hull', HullStep],
  ['armour', 'Armour', ArmourStep],
  ['weapons', 'Weapons', WeaponsStep],
  ['details', 'Name and notes', DetailsStep],
] as const;

/** The ship that `?length=80` or `?stock=raider` asks for. */
function readShip(query: URLSearchParams): Reading<Starship> | undefined {
  const [length, stock] = [query.get('length'), query.get('stock')];
  if (length !== null) {
    const limits = { min: LENGTH.shortest, max: LENGTH.longest, unit: 'm' };
    const reading = readNumber(length, `The length in this link, “${length.slice(0, 20)}”,`, limits);
    return reading.ok ? accept(bareHull(reading.value)) : reading;
  }
  if (stock === null) return undefined;
  const found = STOCK_SHIPS.find(({ id }) => id === stock);
  return found ? accept(found.ship) : refuse(`There is no stock ship called “${stock.slice(0, 20)}”.`);
}

function Figures({ ship }: { readonly ship: Starship }): JSX.Element {
  const { speed, armourAllowance, hull, crew } = hullFigures(ship.length);
  return (
    <div class="ship-figures">
      <Readout label="Cost" name="cost" unit="cr">
        {figure(costOf(ship))}
      </Readout>
      <Readout label="Hull" name="hull">
        {figure(hull)}
      </Readout>
      <Readout label="Cargo" name="cargo" unit="t">
        {figure(cargoLeft(ship))}
      </Readout>
      <Readout label="Speed, a round" name="speed" unit="kph">
        {figure(speed)}
      </Readout>
      <Readout label="Crew" name="crew">
        {figure(crew)}
      </Readout>
      <Readout label="Armour limit" name="armour-allowance">
        {figure(armourAllowance)}
      </Readout>
    </div>
  );
}

function PrintableSheet({ ship }: { readonly ship: Starship }): JSX.Element {
  const [blank, setBlank] = useState(false);
  return (
    <Widget title="Ship sheet" class="ship-print">
      <div class="actions no-print" id="ship-sheet">
        <Button kind="primary" onClick={() => print()}>
          Print this sheet
        </Button>
        <Toggle label="Leave it blank" value={blank} onChange={setBlank} />
      </div>
      <ShipSheet ship={blank ? undefined : ship} />
    </Widget>
  );
}

/** Every step of a design on one screen, with the sheet beneath. */
export function StarshipDesigner(): JSX.Element {
  const draft = useShipDraft();
  const ship = draft.value;
  const problems = shipProblems(ship);
  const [refused, setRefused] = useState<string>();
  useQuery((query) => {
    const asked = readShip(query);
    if (asked?.ok) draft.startNew(asked.value);
    else setRefused(asked?.problem);
  });

  return (
    <>
      <Widget title="Starship designer" class="ship-designer no-print">
        <DraftBar draft={draft} />
        <Alert>{refused}</Alert>
        <div class="panes">
          <Unhurried class="stack ship-board">
            <ShipDrawing ship={ship} />
            <Figures ship={ship} />
            <Fold title="Start another ship" hint="bare hull or stock">
              <div class="actions">
                <Button onClick={() => draft.startNew(bareHull())}>Bare hull</Button>
                {STOCK_SHIPS.map(({ role, ship: stock }) => (
                  <Button onClick={() => draft.saveNew(stock)}>{role}</Button>
                ))}
              </div>
              <p class="note">
                The stock ships are this site’s own designs. A ship that you have changed stays in your library.
              </p>
            </Fold>
          </Unhurried>
          <div class="stack">
            {PARTS.map(([part, title, Step]) => (
              <Unhurried class="stack">
                <h2 class="caption">{title}</h2>
                <Step draft={draft} />
                <Problems problems={problems.filter((problem) => problem.part === part)} />
              </Unhurried>
            ))}
          </div>
        </div>
        <div class="panes">
          <Unhurried class="stack">
            <h2 class="caption">Under fire</h2>
            <Consequences ship={ship} />
          </Unhurried>
          <Unhurried class="stack">
            <h2 class="caption">Sign for her</h2>
            <Bill ship={ship} />
            <RecordActions draft={draft} />
          </Unhurried>
        </div>
      </Widget>
      <PrintableSheet ship={ship} />
    </>
  );
}
