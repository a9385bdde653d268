import type { JSX } from 'preact';
import { cargoLeft, costOf, hullFigures } from '../../rules/starships/design.ts';
import { STOCK_SHIPS } from '../../rules/starships/stock-ships.ts';
import { figure } from '../../text/format.ts';
import { href } from '../../ui/href.ts';

/** Each stock ship in a few lines, with a link that opens her in the designer. */
export const StockShips = (): JSX.Element => (
  <>
    {STOCK_SHIPS.map(({ id, role, ship }) => {
      const { hull, crew } = hullFigures(ship.length);
      return (
        <>
          <h3 id={`stock-${id}`}>
            {role}: the {ship.name}
          </h3>
          <p>
            {ship.notes} She is {ship.length} m long, with hull {hull}, a crew of {crew} and room for {cargoLeft(ship)}{' '}
            tons, and costs {figure(costOf(ship))} credits.{' '}
            <a href={href(`/tools/starship/?stock=${id}`)}>Open the {ship.name}</a>.
          </p>
        </>
      );
    })}
  </>
);
