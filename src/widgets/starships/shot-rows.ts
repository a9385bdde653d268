import type { ShotOdds } from '../../rules/starships/strike.ts';
import type { OddsRow } from '../../ui/OddsBars.tsx';

const STAGES = [
  ['onTarget', 'On target', 'on-target'],
  ['lands', 'Not evaded', 'lands'],
  ['damages', 'Hull damage', 'damages'],
  ['critical', 'Critical hit', 'critical'],
  ['destroys', 'Ship lost', 'destroys'],
] as const;

/** The chance that a shot gets through each stage, for `OddsBars`. */
export const shotRows = (odds: ShotOdds): OddsRow[] =>
  STAGES.map(([stage, label, name]) => ({ label, name, chance: odds[stage] }));
