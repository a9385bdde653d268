import type { JSX } from 'preact';
import { chanceOf, type Outcome } from '../../dice/odds.ts';
import { WOUND_LEVELS, type WoundLevel } from '../../rules/wounds/hit-points.ts';
import { OddsBars } from '../../ui/OddsBars.tsx';

/** The chance of ending on each wound level. */
export const WoundOdds = ({ outcomes }: { readonly outcomes: readonly Outcome<WoundLevel>[] }): JSX.Element => (
  <OddsBars
    rows={WOUND_LEVELS.map((level) => ({
      label: level.name,
      name: level.id,
      chance: chanceOf(outcomes, (each) => each === level),
    }))}
  />
);
