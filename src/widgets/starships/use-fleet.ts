import { type Starship, shipName } from '../../rules/starships/starship.ts';
import { STOCK_SHIPS, TRADER } from '../../rules/starships/stock-ships.ts';
import { storedKeys, storedText } from '../../state/storage.ts';
import type { Option } from '../../ui/Choice.tsx';
import { useAwake } from '../../ui/use-awake.ts';
import { useAwaited } from '../library/use-awaited.ts';

/** The library's keys, written out so that a reader with no ship never downloads the library. */
const SHIP_KEYS = 'lazarus:record:starship:';
const ACTIVE_KEY = 'lazarus:active:starship';

/** If it cannot be fetched, the stock ships still serve. */
const fetchFinder = async (anyKey: string): Promise<typeof import('./find-ship.ts') | undefined> =>
  anyKey ? import('./find-ship.ts').catch(() => undefined) : undefined;

export interface Fleet {
  readonly options: readonly Option<string>[];
  /** The id of the ship that the reader last worked on. */
  readonly own: string | undefined;
  readonly ship: (id: string) => Starship;
}

/** The reader's saved ships and then the stock ones, to choose among. */
export function useFleet(): Fleet {
  const keys = useAwake() ? storedKeys(SHIP_KEYS) : [];
  const finder = useAwaited(fetchFinder, keys[0] ?? '');
  const saved = keys
    .flatMap((key) => {
      const id = key.slice(SHIP_KEYS.length);
      const ship = finder?.findShip(id);
      return ship ? { id, name: `${shipName(ship)} (yours)`, ship } : [];
    })
    .sort((a, b) => a.name.localeCompare(b.name));
  const ships = [...saved, ...STOCK_SHIPS.map(({ id, role, ship }) => ({ id, name: `${ship.name} (${role})`, ship }))];
  return {
    options: ships,
    own: saved.find(({ id }) => id === storedText(ACTIVE_KEY))?.id,
    ship: (wanted) => ships.find(({ id }) => id === wanted)?.ship ?? TRADER,
  };
}
