import { writeFormula } from '../../dice/formula.ts';
import { jumpMetres, throwMetres } from '../../rules/character/feats.ts';
import type { Stats } from '../../rules/character/stats.ts';
import { closeDodgePool, rangedDodgePool } from '../../rules/combat/defence.ts';
import { INITIATIVE_DIE } from '../../rules/combat/initiative.ts';
import { runningRate, walkingRate } from '../../rules/combat/movement.ts';

/** What the stats give, so that nobody need work it out in the middle of a fight. */
export const FIGURES: readonly { readonly name: string; readonly of: (stats: Stats) => string }[] = [
  { name: 'Initiative', of: ({ ag }) => writeFormula({ ...INITIATIVE_DIE, modifier: ag }) },
  { name: 'Walk / run', of: ({ ag }) => `${walkingRate(ag)} / ${runningRate(ag)} m` },
  { name: 'Dodge a blow / a shot', of: ({ ag }) => `${closeDodgePool(ag)} / ${rangedDodgePool(ag)}` },
  { name: 'Jump / throw', of: (stats) => `${jumpMetres(stats)} / ${throwMetres(stats)} m` },
];
