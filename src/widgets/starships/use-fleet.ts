import { type Starship, shipName } from '../../rules/starships/starship.ts';
import { STOCK_SHIPS, TRADER } from '../../rules/starships/stock-ships.ts';
import { KIND } from '../../saves/starship-schema.ts';
import { useActive, useSaved } from '../../state/library.ts';
import type { Option } from '../../ui/Choice.tsx';

export interface Fleet {
  readonly options: readonly Option<string>[];
  /** The id of the ship that the reader last worked on. */
  readonly own: string | undefined;
  readonly ship: (id: string) => Starship;
}

/** The reader's saved ships and then the stock ones, to choose among. */
export function useFleet(): Fleet {
  const ships = [
    ...useSaved(KIND).map(({ id, data }) => ({ id, name: `${shipName(data)} (yours)`, ship: data })),
    ...STOCK_SHIPS.map(({ id, role, ship }) => ({ id, name: `${ship.name} (${role})`, ship })),
  ];
  return {
    options: ships,
    own: useActive(KIND)?.id,
    ship: (wanted) => ships.find(({ id }) => id === wanted)?.ship ?? TRADER,
  };
}
