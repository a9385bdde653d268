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
        <p>
          <b>{role}: </b>
          <a href={href(`/tools/starship/?stock=${id}`)}>
            <i>{ship.name}</i>
          </a>
          . {ship.notes}{' '}
          <span class="note">
            {ship.length} m, hull {hull}, crew {crew}, {cargoLeft(ship)} tons of cargo space, {figure(costOf(ship))}{' '}
            credits.
          </span>
        </p>
      );
    })}
  </>
);
