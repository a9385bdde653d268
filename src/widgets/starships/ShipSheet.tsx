import type { JSX } from 'preact';
import { describeClass, describeEntry, describeWeapons } from '../../rules/starships/describe-design.ts';
import { cargoLeft, costOf, hullFigures } from '../../rules/starships/design.ts';
import { FACINGS } from '../../rules/starships/facings.ts';
import { shipProblems } from '../../rules/starships/ship-problems.ts';
import { SHIP_WEAPONS } from '../../rules/starships/ship-weapons.ts';
import { LENGTH } from '../../rules/starships/size.ts';
import { type Starship, shipName } from '../../rules/starships/starship.ts';
import { figure, signed } from '../../text/format.ts';
import { Table } from '../../ui/Table.tsx';
import { Unhurried } from '../../ui/Unhurried.tsx';
import { HullTrack } from './HullTrack.tsx';
import { ShipDrawing } from './ShipDrawing.tsx';
import { ammoOf, damageOf } from './weapon-cells.tsx';
import './ship-sheet.css';

/** The book's ship sheet, with length, cost and a hull track added. Without a ship it is blank. */
export function ShipSheet({ ship }: { readonly ship?: Starship }): JSX.Element {
  const figures = ship && hullFigures(ship.length);
  const numbers = {
    'Length (m)': ship?.length,
    'Speed (kph a round)': figures?.speed,
    Hull: figures?.hull,
    Crew: figures?.crew,
    'Cargo space (tons)': ship && cargoLeft(ship),
    'Cost (credits)': ship && costOf(ship),
  };
  const carried = SHIP_WEAPONS.filter(({ id }) => !ship || ship.weapons.some(({ weapon }) => weapon === id));
  const entry = (label: string, value = ''): JSX.Element => (
    <div>
      <dt>{label} </dt>
      <dd>{value} </dd>
    </div>
  );
  return (
    <div class="ship-sheet">
      <dl class="ship-title">
        {entry('Starship', ship && shipName(ship))}
        {entry('Affiliation', ship?.affiliation)}
        {entry('Captain', ship?.captain)}
      </dl>
      <div class="ship-body">
        {ship ? <ShipDrawing ship={ship} /> : <p class="ship-box">Sketch</p>}
        <Unhurried>
          <dl class="ship-numbers">
            {Object.entries(numbers).map(([label, value]) => entry(label, value === undefined ? '' : figure(value)))}
          </dl>
          {ship && (
            <p class="note">
              A {describeClass(ship)}. {describeEntry(ship)}.
            </p>
          )}
          <HullTrack length={ship?.length ?? LENGTH.longest} blank={!ship} />
        </Unhurried>
      </div>
      <Unhurried class="ship-fittings">
        <Table
          caption="Armour and weapons"
          columns={['Facing', { figures: 'Armour' }, 'Weapons', { figures: 'Critical' }]}
          rows={FACINGS.map(({ id, name, critical }) => ({
            cells: [name, ship?.armour[id], ship && (describeWeapons(ship, id) || '–'), signed(critical)],
          }))}
        />
        {carried.length > 0 && (
          <Table
            caption="Weapon figures"
            columns={['Weapon', { figures: 'Damage' }, { figures: 'Short (km)' }, { figures: 'Shots' }]}
            rows={carried.map((weapon) => ({
              cells: [weapon.name, damageOf(weapon), figure(weapon.range), ammoOf(weapon)],
            }))}
          />
        )}
        {ship && shipProblems(ship).map(({ text }) => <p class="problem">{text}</p>)}
        <dl class="ship-notes">{entry('Notes', ship?.notes)}</dl>
      </Unhurried>
      <p class="note">An unofficial sheet for Lazarus, a game by Jonathan Hicks.</p>
    </div>
  );
}
