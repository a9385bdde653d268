import type { JSX } from 'preact';
import { SHARE } from '../../saves/link.ts';
import { useHash } from '../../ui/use-hash.ts';
import { Catalogue } from './Catalogue.tsx';
import { Loaded } from './Loaded.tsx';
import { SHEET } from './shelves.ts';
import './library.css';

/** The reader's records, or the one sheet that the address asks for. */
export function Library(): JSX.Element {
  const hash = useHash();
  return (
    <div class="library">
      {hash.startsWith(SHARE) || hash.startsWith(SHEET) ? (
        <Loaded load={() => import('./Viewer.tsx')}>{({ Viewer }) => <Viewer key={hash} hash={hash} />}</Loaded>
      ) : (
        <Catalogue />
      )}
    </div>
  );
}
