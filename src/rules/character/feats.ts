import type { Stats } from './stats.ts';

export const THROW_METRES_PER_STRENGTH = 6;

export const jumpMetres = ({ ag }: Pick<Stats, 'ag'>): number => ag;

/** For a throw that is not an attack, which uses range levels instead. */
export const throwMetres = ({ st }: Pick<Stats, 'st'>): number => st * THROW_METRES_PER_STRENGTH;
