import type { JSX } from 'preact';
import { type Term, totalOf } from '../../dice/working.ts';
import { successChance } from '../../rules/core/skill-roll.ts';
import { figure, percent } from '../../text/format.ts';
import { Readout } from '../../ui/Readout.tsx';

/** The number to roll at or under, and the chance of it. */
export const Needs = ({ terms }: { readonly terms: readonly Term[] }): JSX.Element => (
  <>
    <Readout label="Needs" name="target">
      {figure(totalOf(terms))}
    </Readout>
    <Readout label="Chance" name="chance">
      {percent(successChance(totalOf(terms)))}
    </Readout>
  </>
);
