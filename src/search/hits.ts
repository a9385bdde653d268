import type { Book, Entry } from './book.ts';
import { FACETS, PADDING } from './everyday-words.ts';
import { type QueryTerm, strengthIn } from './term.ts';

/** What one term is worth in each part of an entry, up to 1. */
export interface Hit {
  readonly title: number;
  /** In its title or another of its names. */
  readonly name: number;
  readonly cue: number;
  /** In its trail or its figures. */
  readonly around: number;
  readonly paragraphs: readonly number[];
}

export interface Weighed {
  readonly term: QueryTerm;
  readonly hits: ReadonlyMap<Entry, Hit>;
  /** The term's share of the query. */
  readonly weight: number;
}

/** What a word is worth in each place, where a title is 1. `figure` is the heading over a row's figure. */
const WORTH = { alias: 0.68, cue: 0.6, figure: 0.7, trail: 0.68, cell: 0.45, opening: 0.52, paragraph: 0.5 };

/** How much each kind of word tells of what is wanted. */
const TELLING = { name: 1.2, other: 0.8, facet: 0.7, padding: 0.28 };

function hitIn(entry: Entry, term: QueryTerm): Hit {
  const held = (text: string): number => strengthIn(text, term);
  const heading = entry.rows.length > 0 ? WORTH.figure : WORTH.cell;
  const title = held(entry.title);
  return {
    title,
    name: Math.max(title, held(`${entry.aliases}`) * WORTH.alias),
    cue: held(`${entry.cues}`) * WORTH.cue,
    around: Math.max(
      held(`${entry.trail}`) * WORTH.trail,
      held(entry.headings) * heading,
      held(entry.cells) * WORTH.cell,
    ),
    paragraphs: entry.paragraphs.map((text, at) => held(text) * (at === 0 ? WORTH.opening : WORTH.paragraph)),
  };
}

/**
 * The rarer a word, the more it says about what is wanted, and one that the book lacks counts as common. A word that
 * names something says more than one that does not, and a word such as "cost" says least.
 */
function scan(term: QueryTerm, { entries }: Book): Weighed {
  const { clues = [''], pattern, typed } = term;
  const holding = entries.filter(({ text }) => clues.some((clue) => text.includes(clue)) && pattern.test(text));
  const hits = new Map(holding.map((entry) => [entry, hitIn(entry, term)]));
  const rarity = Math.log(1 + entries.length / ((hits.size || 100) + 20));
  const opens = (name: string): boolean => /^(the )?( \w+)?$/i.test(name.replace(pattern, ''));
  const isName = holding.some((entry) => hits.get(entry)?.name && [entry.title, ...entry.aliases].some(opens));
  const isCue = hits.size > 0 && [...hits.values()].every(({ cue }) => cue);
  const kind = PADDING.test(typed) ? 'padding' : FACETS.test(typed) ? 'facet' : isName || isCue ? 'name' : 'other';
  return { term, hits, weight: rarity * TELLING[kind] };
}

const scanned = new WeakMap<QueryTerm, Weighed>();

/** Where the book holds each term. A term is scanned for once, however many keys follow it. */
export function weigh(terms: readonly QueryTerm[], book: Book): Weighed[] {
  const found = terms.map((term) => scanned.get(term) ?? scan(term, book));
  for (const each of found) scanned.set(each.term, each);
  const total = found.reduce((sum, { weight }) => sum + weight, 0);
  return found.map((each) => ({ ...each, weight: each.weight / total }));
}
