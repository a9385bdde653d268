import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { binned, binnedText, erase, nameInText, type Place, unbin } from '../../state/catalogue.ts';
import { count } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { keyOf } from './listing.ts';
import { shelfOf, titleOf } from './shelves.ts';

function Binned({ kind, id }: Place): JSX.Element {
  const title = titleOf(kind, nameInText(binnedText({ kind, id })));
  return (
    <li class="library-row">
      <p>
        <b>{title}</b> <small>From {shelfOf(kind).name}</small>
      </p>
      <Button kind="quiet" label={`Restore ${title}`} onClick={() => unbin({ kind, id })}>
        Restore
      </Button>
    </li>
  );
}

/** Deleted records, which wait here until the reader erases them. */
export function Bin(): JSX.Element | null {
  const places = binned();
  // Only what the reader was asked about is erased, whatever another tab has deleted since.
  const [doomed, setDoomed] = useState<readonly Place[]>();
  if (places.length === 0) return null;
  const confirm = (): void => {
    erase(doomed ?? []);
    setDoomed(undefined);
  };
  return (
    <Fold title="Deleted" hint={count(places.length, 'record')}>
      <ul>
        {places.map((place) => (
          <Binned key={keyOf(place)} {...place} />
        ))}
      </ul>
      <div class="actions">
        <Button onClick={() => setDoomed(doomed ? undefined : places)}>{doomed ? 'Keep them' : 'Erase these…'}</Button>
        {doomed && (
          <Button kind="primary" onClick={confirm}>
            Erase {count(doomed.length, 'record')} for good
          </Button>
        )}
      </div>
    </Fold>
  );
}
