import type { JSX } from 'preact';
import { download } from '../../saves/download.ts';
import { fileName } from '../../saves/file.ts';
import { type Entry, nameInText, textAt } from '../../state/catalogue.ts';
import { Button } from '../../ui/Button.tsx';
import { keyOf, type Listing } from './listing.ts';
import { titleOf } from './shelves.ts';

interface Props {
  readonly entries: readonly Entry[];
  readonly listing: Listing;
}

/** Those of the entries that this version of the site cannot read. It offers their text exactly as it is stored. */
export function Unreadable({ entries, listing }: Props): JSX.Element | null {
  const rows = entries.flatMap((entry) => {
    if (entry.reading.ok) return [];
    const title = titleOf(entry.kind, nameInText(textAt(entry)));
    return (
      <li key={keyOf(entry)} class="library-row">
        <p>
          <b>{title}</b> <small>{entry.reading.problem}</small>
        </p>
        <div class="actions">
          <Button kind="quiet" label={`Download ${title}`} onClick={() => download(fileName(title), textAt(entry))}>
            Download
          </Button>
          <Button kind="quiet" label={`Delete ${title}`} onClick={() => listing.remove(entry, title)}>
            Delete
          </Button>
        </div>
      </li>
    );
  });
  if (rows.length === 0) return null;
  return (
    <section class="library-shelf" aria-label="Cannot be read">
      <header>
        <h2>Cannot be read</h2>
      </header>
      <p class="problem">These are kept exactly as they were found, and go into every backup.</p>
      <ul>{rows}</ul>
    </section>
  );
}
