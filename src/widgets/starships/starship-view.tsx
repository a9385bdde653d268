import type { JSX } from 'preact';
import type { Starship } from '../../rules/starships/starship.ts';
import { ShipSheet } from './ShipSheet.tsx';

/** A shared ship, read-only. */
export const View = ({ value }: { readonly value: Starship }): JSX.Element => (
  <div class="ship-print">
    <ShipSheet ship={value} />
  </div>
);
