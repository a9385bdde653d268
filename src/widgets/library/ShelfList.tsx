import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Envelope } from '../../saves/envelope.ts';
import { activeKey } from '../../state/library.ts';
import { storedText } from '../../state/storage.ts';
import { figure } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { href } from '../../ui/href.ts';
import { keyOf, type Listing } from './listing.ts';
import { Row } from './Row.tsx';
import type { Shelf } from './shelves.ts';

interface Props {
  readonly shelf: Shelf;
  readonly records: readonly Envelope[];
  readonly filtered: boolean;
  readonly listing: Listing;
}

/** Rows are drawn this many at a time, so that a tap costs the same in a library of any size. */
const BATCH = 12;

export function ShelfList({ shelf, records, filtered, listing }: Props): JSX.Element | null {
  const [shown, setShown] = useState(BATCH);
  if (!shelf.tool && records.length === 0) return null;
  const active = shelf.id === 'character' ? storedText(activeKey(shelf.id)) : undefined;
  const rows = records.filter((record, at) => at < shown || record.id === active || keyOf(record) === listing.unfolded);
  return (
    <section class="library-shelf" aria-label={shelf.name}>
      <header>
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <path d={shelf.glyph} />
        </svg>
        <h2>{shelf.name}</h2>
        {shelf.tool && (
          <a class="button quiet no-print" href={`${href(shelf.tool)}#open=new`} aria-label={`New ${shelf.noun}`}>
            New
          </a>
        )}
      </header>
      {rows.length === 0 && <p class="note">{filtered ? 'None match the filter.' : shelf.empty}</p>}
      <ul>
        {rows.map((record) => (
          <Row
            key={keyOf(record)}
            record={record}
            active={active === undefined ? undefined : record.id === active}
            listing={listing}
          />
        ))}
      </ul>
      {rows.length < records.length && (
        <Button kind="quiet" onClick={() => setShown(shown + BATCH)}>
          Show more ({figure(records.length - rows.length)} left)
        </Button>
      )}
    </section>
  );
}
