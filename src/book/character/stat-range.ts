import { STAT_LEVELS } from '../../rules/character/stats.ts';

const { lowest, highest } = STAT_LEVELS;

/** Every level that a new character's stat can have. */
export const STAT_RANGE: readonly number[] = Array.from({ length: highest - lowest + 1 }, (_, at) => lowest + at);
