import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { backUp } from '../../state/backup.ts';
import { bin, entries, type Place, unbin } from '../../state/catalogue.ts';
import { count } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { useAwake } from '../../ui/use-awake.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Bin } from './Bin.tsx';
import { keyOf, type Listing, matcher } from './listing.ts';
import { Safekeeping } from './Safekeeping.tsx';
import { ShelfList } from './ShelfList.tsx';
import { SHELVES, shelfOf } from './shelves.ts';
import { UndoBar } from './UndoBar.tsx';
import { Unreadable } from './Unreadable.tsx';
import { useImport } from './use-import.tsx';

/** With fewer records than this, a filter would only be in the way. */
const WORTH_FILTERING = 8;

export function Catalogue(): JSX.Element {
  const awake = useAwake();
  const all = awake ? entries() : [];
  const [filter, setFilter] = useState('');
  const [unfolded, unfold] = useState<string>();
  const [deleted, setDeleted] = useState<{ readonly place: Place; readonly title: string }>();
  const { button, report } = useImport(() => setFilter(''));

  const listing: Listing = { unfolded, unfold, remove: (place, title) => setDeleted({ place: bin(place), title }) };
  const matches = matcher(filter);
  const records = all
    .flatMap(({ reading }) => (reading.ok ? reading.value : []))
    .filter((record) => matches(record) || keyOf(record) === unfolded)
    .sort((a, b) => b.saved - a.saved || (a.id < b.id ? -1 : 1));
  const find = (text: string): void => {
    setFilter(text);
    unfold(undefined);
  };

  return (
    <>
      <Widget title="Your library" aside={awake && <output name="records">{count(all.length, 'record')}</output>}>
        <div class="actions no-print">
          <Button kind="primary" disabled={all.length === 0} onClick={backUp}>
            Back up all
          </Button>
          {button}
          <Safekeeping />
        </div>
        {report}
        {awake && (
          <>
            {(all.length >= WORTH_FILTERING || filter) && <TextField label="Filter" value={filter} onChange={find} />}
            <Unreadable entries={all} listing={listing} />
            {SHELVES.map((shelf) => (
              <ShelfList
                key={shelf.id}
                shelf={shelf}
                records={records.filter(({ kind }) => shelfOf(kind) === shelf)}
                filtered={filter !== ''}
                listing={listing}
              />
            ))}
            <Bin />
          </>
        )}
      </Widget>
      {deleted && (
        <UndoBar
          key={keyOf(deleted.place)}
          {...deleted}
          onUndo={() => unfold(keyOf(unbin(deleted.place)))}
          onDone={() => setDeleted(undefined)}
        />
      )}
    </>
  );
}
