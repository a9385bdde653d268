import type { Character } from '../rules/character/character.ts';
import { STATS } from '../rules/character/stats.ts';

export const summary = ({ career, stats }: Character): string =>
  [career.trim(), STATS.map(({ id, short }) => `${short} ${stats[id]}`).join(', ')].filter(Boolean).join(' · ');
