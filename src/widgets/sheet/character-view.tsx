import type { JSX } from 'preact';
import type { Character } from '../../rules/character/character.ts';
import { Sheet } from './Sheet.tsx';

/** The read-only sheet, under the rules that the character was built with. */
export const View = ({ value }: { readonly value: Character }): JSX.Element => (
  <Sheet character={value} rules={value.houseRules} />
);
