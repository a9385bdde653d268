import type { JSX } from 'preact';
import type { Combatant } from '../../rules/encounter/combatants.ts';

const OUTLINES: Readonly<Record<Combatant['kind'], string>> = {
  person: 'M12 3a3.5 3.5 0 1 0 .01 0zM5 21v-5l3-3h8l3 3v5z',
  vehicle: 'M2 16v-4l4-1 3-4h7l3 4 3 1v4h-2a2.5 2.5 0 1 0-5 0H9a2.5 2.5 0 1 0-5 0zM6.5 15.5v2M17.5 15.5v2',
  ship: 'M23 12l-6-5H9v10h8zM9 12H5m0-3v6H1V9z',
};

/** The mark of a person, a vehicle or a ship. The players' are filled, and their opponents' hollow. */
export const Glyph = ({ kind }: { readonly kind: Combatant['kind'] }): JSX.Element => (
  <svg class="enc-glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path d={OUTLINES[kind]} />
  </svg>
);
