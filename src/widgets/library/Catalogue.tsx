import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameIn } from '../../saves/kinds.ts';
import { backUp } from '../../state/backup.ts';
import { bin, type Entry, entries, type Place, unbin } from '../../state/catalogue.ts';
import { count } from '../../text/format.ts';
import { plain } from '../../text/reading.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { useAwake } from '../../ui/use-awake.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Bin } from './Bin.tsx';
import { keyOf, type Listing, summaryOf } from './listing.ts';
import { Safekeeping } from './Safekeeping.tsx';
import { ShelfList } from './ShelfList.tsx';
import { SHELVES, shelfOf } from './shelves.ts';
import { UndoBar } from './UndoBar.tsx';
import { Unreadable } from './Unreadable.tsx';
import { useImport } from './use-import.tsx';

/** With fewer records than this, a filter would only be in the way. */
const WORTH_FILTERING = 8;

const unaccented = (text: string): string => plain(text).normalize('NFD').replace(/\p{M}/gu, '');

export function Catalogue(): JSX.Element {
  const awake = useAwake();
  const all = awake ? entries() : [];
  const [filter, setFilter] = useState('');
  const [unfolded, unfold] = useState<string>();
  const [deleted, setDeleted] = useState<{ readonly place: Place; readonly title: string }>();
  const { button, report } = useImport(() => setFilter(''));

  const listing: Listing = { unfolded, unfold, remove: (place, title) => setDeleted({ place: bin(place), title }) };
  const words = unaccented(filter).split(/\s+/).filter(Boolean);
  const wanted = (entry: Entry): boolean => {
    if (!entry.reading.ok || words.length === 0 || keyOf(entry) === unfolded) return true;
    const text = unaccented(`${nameIn(entry.reading.value)} ${summaryOf(entry.reading.value)}`);
    return words.every((word) => text.includes(word));
  };
  const records = all
    .filter(wanted)
    .flatMap(({ reading }) => (reading.ok ? reading.value : []))
    .sort((a, b) => b.saved - a.saved || (a.id < b.id ? -1 : 1));
  const find = (text: string): void => {
    setFilter(text);
    unfold(undefined);
  };

  return (
    <Widget title="Your library" aside={<output name="records">{count(all.length, 'record')}</output>}>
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
              filtered={words.length > 0}
              listing={listing}
            />
          ))}
          <Bin />
        </>
      )}
      {deleted && (
        <UndoBar
          key={keyOf(deleted.place)}
          {...deleted}
          onUndo={() => unfold(keyOf(unbin(deleted.place)))}
          onDone={() => setDeleted(undefined)}
        />
      )}
    </Widget>
  );
}
