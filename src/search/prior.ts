import type { Entry } from './book.ts';
import type { QueryTerm } from './term.ts';

/** Vehicles and ships have rules of the same names as people's. A query that names no craft is about a person. */
const CRAFT = {
  pages: /^\/rules\/(starship|vehicle)/,
  words: 'starship ship vehicle wheeler jet helicraft hovercraft hull missile helmsman critical',
};
const PRIOR = { craft: 0.85, aside: 0.7 };
/** Pages about the site and its other games share many words with the rules. */
const ASIDES = /^\/(other-games\/(#|$)|library)/;

/** How likely an entry is to be wanted, up to 1, going by its part of the book alone. */
export function priorOf({ address }: Entry, terms: readonly QueryTerm[]): number {
  if (ASIDES.test(address)) return PRIOR.aside;
  return CRAFT.pages.test(address) && !terms.some(({ pattern }) => pattern.test(CRAFT.words)) ? PRIOR.craft : 1;
}
