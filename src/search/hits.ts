import { kept } from '../dice/kept.ts';
import type { Book, Entry } from './book.ts';
import { FACETS } from './everyday-words.ts';
import type { Line } from './lines.ts';
import type { QueryTerm } from './term.ts';
import { BONUS, POWER, TELLING, WORTH } from './weights.ts';
import { stemOf } from './words.ts';

/** One place where the book says a term. */
export interface Spot {
  readonly line: Line;
  readonly start: number;
  readonly end: number;
  readonly strength: number;
}

/** Where an entry says a term, and what that is worth. */
export interface Hit {
  readonly spots: readonly Spot[];
  readonly worth: number;
}

export interface Weighed {
  readonly term: QueryTerm;
  readonly hits: ReadonlyMap<Entry, Hit>;
  /** The share of its hits that is on each page. */
  readonly pages: ReadonlyMap<string, number>;
  /** The term's share of the query. */
  readonly weight: number;
}

export const isName = ({ part }: Line): boolean => part === 'title' || part === 'alias';

export const pageOf = ({ trail, title }: Entry): string => trail[0] ?? title;

function hitOf(spots: readonly Spot[], uses: number): Hit {
  const worthOf = ({ line, strength }: Spot): number => WORTH[line.part] * strength;
  const best = spots.reduce((a, b) => (worthOf(b) > worthOf(a) ? b : a));
  const next = spots.reduce(
    (most, spot) => (spot.line.part === best.line.part ? most : Math.max(most, worthOf(spot))),
    0,
  );
  return {
    spots,
    worth:
      worthOf(best) +
      next * BONUS.again +
      Math.log2(spots.length) * BONUS.often +
      Math.sqrt(spots.length / uses) * BONUS.own,
  };
}

/**
 * The rarer a word, the more it says about what is wanted, and one that the book lacks counts as common. A word that
 * names something says more than one that does not, and a word such as "cost" says least.
 */
function scan(term: QueryTerm, { entries, lines, padding }: Book): Weighed {
  const found = new Map<Entry, Spot[]>();
  const seen = new Set<number>();
  let kind: keyof typeof TELLING = 'lacking';
  for (const [form, strength] of term.forms) {
    for (const [written, places] of form) {
      for (const start of places) {
        if (seen.has(start)) continue;
        seen.add(start);
        const line = lines.lineAt(start);
        const spot = { line, start, end: start + written.length, strength };
        if (!found.get(line.entry)?.push(spot)) found.set(line.entry, [spot]);
        if (kind === 'lacking') kind = 'other';
        if (kind === 'name' || strength < 0.8) continue;
        if (line.part === 'cue') kind = 'cue';
        else if (isName(line) && line.end - line.start < written.length + 10) kind = 'name';
      }
    }
  }
  const hits = new Map<Entry, Hit>();
  const pages = new Map<string, number>();
  found.forEach((spots, entry) => {
    pages.set(pageOf(entry), (pages.get(pageOf(entry)) ?? 0) + spots.length / seen.size);
    hits.set(entry, hitOf(spots, seen.size));
  });
  const { typed, spelling } = term;
  if (FACETS.test(typed)) kind = 'facet';
  if (padding.has(stemOf(typed)) || /^[1-9]\d?$/.test(typed)) kind = 'padding';
  const rarity = Math.log(1 + entries.length / ((hits.size || 100) + 20)) ** POWER.rarity;
  const focus = [...pages.values()].reduce((sum, share) => sum + share ** 2, 0) || 0.3;
  return {
    term,
    hits,
    pages,
    weight: rarity * focus ** POWER.focus * TELLING[kind] * (spelling ? TELLING.misspelt : 1),
  };
}

const scanned = new WeakMap<QueryTerm, Weighed>();

/** Where the book holds each term. A term is scanned for once, however many keys follow it. */
export function weigh(terms: readonly QueryTerm[], book: Book): Weighed[] {
  const found = terms.map((term) => kept(scanned, term, () => scan(term, book)));
  const total = found.reduce((sum, { weight }) => sum + weight, 0);
  return found.map((each) => ({ ...each, weight: each.weight / total }));
}
