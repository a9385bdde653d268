import type { Entry } from './book.ts';
import type { QueryTerm } from './term.ts';
import { SHARE } from './weights.ts';

/** Vehicles and ships have rules of the same names as people's. A query that names no craft is about a person. */
const CRAFTS: readonly (readonly [pages: string, words: RegExp])[] = [
  ['/rules/starship', /^(starship|ship|hull|missile|helmsman|critical|crew|cargo|space)/],
  ['/rules/vehicle', /^(vehicle|wheeler|jet|helicraft|hovercraft|missile|motorbike|train$|driv|heavy)/],
];
/** Pages about the site and its other games share many words with the rules. */
const ASIDES = /^\/(other-games\/(#|$)|library|tools)/;

/** How likely each entry is to be wanted, up to 1, going by its part of the book alone. */
export function priorFor(terms: readonly QueryTerm[]): (entry: Entry) => number {
  const unnamed = CRAFTS.filter(
    ([, words]) => !terms.some(({ meant = '' }) => meant.split(' ').some((word) => words.test(word))),
  );
  return ({ address }) =>
    ASIDES.test(address) ? SHARE.aside : unnamed.some(([pages]) => address.startsWith(pages)) ? SHARE.craft : 1;
}
