import type { JSX } from 'preact';
import { SHARE } from '../../saves/link.ts';
import { lazy } from '../../ui/lazy.tsx';
import { useHash } from '../../ui/use-hash.ts';
import { Catalogue } from './Catalogue.tsx';
import { SHEET } from './shelves.ts';
import './library.css';

const Viewer = lazy(async () => (await import('./Viewer.tsx')).Viewer);

/** The reader's records, or the one sheet that the address asks for. */
export function Library(): JSX.Element {
  // A program that passes a link on may escape its equals sign.
  const hash = useHash().replace(/%3D/i, '=');
  return (
    <div class="library">
      {hash.startsWith(SHARE) || hash.startsWith(SHEET) ? <Viewer key={hash} hash={hash} /> : <Catalogue />}
    </div>
  );
}
