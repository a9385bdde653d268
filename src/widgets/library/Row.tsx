import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Envelope, isOtherGame } from '../../saves/envelope.ts';
import { nameIn } from '../../saves/kinds.ts';
import { duplicate, rename } from '../../state/catalogue.ts';
import { openRecord } from '../../state/draft.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { writeDay } from './day.ts';
import { keyOf, type Listing, summaryOf } from './listing.ts';
import { Share } from './Share.tsx';
import { sheetLink, titleOf, toolLink } from './shelves.ts';

interface Props {
  readonly record: Envelope;
  /** Undefined for a kind that the book's pages do not use. */
  readonly active: boolean | undefined;
  readonly listing: Listing;
}

function Controls({ record, active, listing }: Props): JSX.Element {
  const name = nameIn(record);
  const lazarus = !isOtherGame(record.kind);
  return (
    <div class="stack no-print">
      {lazarus && <TextField label="Name" value={name} onChange={(typed) => rename(record, typed)} />}
      <div class="fields">
        {active !== undefined && (
          <Button pressed={active} onClick={() => openRecord(record.kind, record.id)}>
            Use in the book
          </Button>
        )}
        {lazarus && (
          <a class="button" href={sheetLink(record)}>
            View sheet
          </a>
        )}
        <Button onClick={() => listing.unfold(keyOf(duplicate(record)))}>Duplicate</Button>
        <Button onClick={() => listing.remove(record, titleOf(record.kind, name))}>Delete</Button>
      </div>
      <Share record={record} />
      <p class="note">Last changed on {writeDay(record.saved)}.</p>
    </div>
  );
}

export function Row({ record, active, listing }: Props): JSX.Element {
  const title = titleOf(record.kind, nameIn(record));
  const unfolded = listing.unfolded === keyOf(record);
  const toggle = useRef<HTMLButtonElement>(null);
  // A row that arrives unfolded is a new copy or an undone deletion, and the reader's place is there.
  useLayoutEffect(() => void (unfolded && toggle.current?.focus()), []);
  const draw = (): JSX.Element => (
    <li class="library-row">
      <a href={toolLink(record)}>
        <b>{title}</b> {active && <mark>Active</mark>} <small>{summaryOf(record)}</small>
      </a>
      <button
        ref={toggle}
        type="button"
        class="button quiet no-print"
        aria-label={`Options for ${title}`}
        aria-expanded={unfolded}
        onClick={() => listing.unfold(unfolded ? undefined : keyOf(record))}
      >
        Options
      </button>
      {unfolded && <Controls record={record} active={active} listing={listing} />}
    </li>
  );
  // Preact skips a tree that it has seen before, so a tap redraws only the rows that it changes.
  return useMemo(draw, [record, active, unfolded]);
}
