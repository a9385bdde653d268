import type { AnswerKind } from './answer-index.ts';
import type { Book, Entry } from './book.ts';
import { FACETS } from './everyday-words.ts';
import { patternOf, type QueryTerm, strengthIn } from './query.ts';
import { nameKey, SMALL_WORDS, wordsOf } from './words.ts';

export interface Match {
  readonly entry: Entry;
  /** Which of its paragraphs answers best. */
  readonly paragraph: number;
  readonly score: number;
}

/** What one term is worth in an entry: outside its paragraphs, and in each of them. */
interface Hit {
  readonly name: number;
  readonly around: number;
  readonly paragraphs: readonly number[];
}

interface Weighed {
  readonly term: QueryTerm;
  readonly hits: ReadonlyMap<Entry, Hit>;
  /** The term's share of the query. */
  readonly weight: number;
}

/** What a word is worth in each place. `again` is for a second place, and `unseen` for a paragraph that is not shown. */
const WORTH = {
  alias: 0.8,
  part: 0.7,
  figure: 0.7,
  trail: 0.5,
  cell: 0.45,
  opening: 0.55,
  paragraph: 0.5,
  unseen: 0.3,
  again: 0.2,
};
const BONUS = { exact: 0.2, wholeName: 0.45, sameOrder: 0.1, together: 0.1, hint: 0.25, link: 0.025 };
const KINDS: Readonly<Record<AnswerKind, number>> = {
  section: 1,
  row: 1.03,
  table: 0.97,
  page: 1,
  term: 0.92,
  ruling: 0.7,
};
/** An answer must hold this share of what was asked, score this share of the best score, and be worth this much. */
const LEAST = { share: 0.5, score: 0.5, worth: 0.25 };
const MOST_MATCHES = 8;

const hitsFound = new WeakMap<QueryTerm, Map<Entry, Hit>>();

function hitIn(entry: Entry, term: QueryTerm): Hit {
  const held = (text: string): number => strengthIn(text, term);
  const inTable = entry.rows.length > 0 ? WORTH.figure : WORTH.cell;
  return {
    name: Math.max(held(entry.title), held(`${entry.aliases}`) * WORTH.alias),
    around: Math.max(
      held(`${entry.trail}`) * WORTH.trail,
      held(entry.headings) * inTable,
      held(entry.cells) * WORTH.cell,
    ),
    paragraphs: entry.paragraphs.map((text, at) => held(text) * (at === 0 ? WORTH.opening : WORTH.paragraph)),
  };
}

function hitsOf(term: QueryTerm, { entries }: Book): Map<Entry, Hit> {
  const hits =
    hitsFound.get(term) ??
    new Map(entries.filter(({ text }) => term.pattern.test(text)).map((entry) => [entry, hitIn(entry, term)]));
  hitsFound.set(term, hits);
  return hits;
}

/** The rarer a word, the more it says about what is wanted. One that the book lacks counts as common, and a
 * thing says more than what is asked about it. */
function weigh(terms: readonly QueryTerm[], book: Book): Weighed[] {
  const rarityOf = (term: QueryTerm): number =>
    Math.log(1 + book.entries.length / ((hitsOf(term, book).size || 100) + 12)) * (FACETS.test(term.typed) ? 0.7 : 1);
  const total = terms.reduce((sum, term) => sum + rarityOf(term), 0);
  return terms.map((term) => ({ term, hits: hitsOf(term, book), weight: rarityOf(term) / total }));
}

function worthOf(hit: Hit | undefined, shown: number): number {
  if (!hit) return 0;
  const [best = 0, next = 0] = [hit.name, hit.around, hit.paragraphs[shown] ?? 0].sort((a, b) => b - a);
  return best ? best + next * WORTH.again : Math.max(0, ...hit.paragraphs) * WORTH.unseen;
}

const bulkOf = (text: string): number =>
  wordsOf(text).reduce((sum, word) => sum + (/^(the|an?|\d+)$/.test(word) ? 0.05 : SMALL_WORDS.has(word) ? 0.4 : 1), 0);

/** How nearly the query is one of an entry's names, or one part of a title such as "Step 3: Armour". */
function wholeness({ title, aliases }: Entry, any: RegExp): number {
  const shareOf = (name: string): number =>
    name.search(any) < 0 ? 0 : 1 - bulkOf(name.replace(any, '')) / bulkOf(name);
  const parts = [...title.split(/[(),:]| and | or /), ...aliases];
  return Math.max(shareOf(title) ** 2, ...parts.map((part) => shareOf(part) ** 2 * WORTH.part));
}

/** The answers to a query, best first. */
export function rank(query: string, terms: readonly QueryTerm[], book: Book): Match[] {
  const asked = weigh(
    terms.filter(({ hint }) => !hint),
    book,
  );
  const hints = terms.filter(({ hint }) => hint).map(({ pattern }) => pattern);
  const sources = asked.map(({ term }) => term.pattern.source);
  const pairs = sources
    .slice(1)
    .map((next, at) => new RegExp(`${sources[at]}[ ”-]+(?:(?:of|an?|the|to) )*${next}`, 'i'));
  const neighbours = sources
    .slice(1)
    .map((next, at) => new RegExp(`${sources[at]}[^.|]{0,50}${next}|${next}[^.|]{0,50}${sources[at]}`, 'i'));
  const any = patternOf(terms);
  const key = nameKey(query);
  const sum = (worth: (each: Weighed) => number): number =>
    asked.reduce((total, each) => total + each.weight * worth(each), 0);
  const shareIn = (text: string, patterns: readonly RegExp[]): number =>
    patterns.filter((pattern) => pattern.test(text)).length / (patterns.length || 1);

  function matchOf(entry: Entry, held: number): Match {
    const around = `${entry.title}|${entry.headings}|${entry.cells}|${entry.tables.length > 0 ? 'whole table|' : ''}`;
    const scores = (entry.paragraphs.length > 0 ? entry.paragraphs : ['']).map(
      (text, at) =>
        sum(({ hits }) => worthOf(hits.get(entry), at)) +
        BONUS.sameOrder * shareIn(around + text, pairs) +
        BONUS.together * shareIn(around + text, neighbours) +
        BONUS.hint * shareIn(around + text, hints),
    );
    const best = Math.max(...scores);
    const named = sum(({ hits }) => hits.get(entry)?.name ?? 0);
    // A question wants its fact more than the thing that it names.
    const whole = named && (named * wholeness(entry, any)) / (1 + hints.length);
    const exact = named && nameKey(entry.title) === key ? Math.min(3, wordsOf(query).length) : 0;
    const bonus = BONUS.wholeName * whole + BONUS.exact * exact + BONUS.link * Math.log2(1 + entry.links);
    // The opening paragraph gives the rule, so another is shown only for what it lacks.
    const paragraph = best - (scores[0] ?? 0) < 0.05 ? 0 : scores.indexOf(best);
    return { entry, paragraph, score: (best + bonus) * KINDS[entry.kind] * Math.sqrt(held) };
  }

  const matches = book.entries
    .flatMap((entry) => {
      const held = sum(({ hits }) => Number(hits.has(entry)));
      return held > LEAST.share ? matchOf(entry, held) : [];
    })
    .sort((a, b) => b.score - a.score);
  const shown = new Set<string | undefined>();
  const isNew = (match: Match): boolean => {
    const gist = gistOf(match);
    const repeated = match.entry.rows.length + match.entry.tables.length === 0 && shown.has(gist[0]);
    for (const text of gist) shown.add(text);
    return !repeated;
  };
  return matches
    .filter(({ score }) => score >= Math.max(LEAST.worth, (matches[0]?.score ?? 0) * LEAST.score))
    .slice(0, MOST_MATCHES * 2)
    .filter(isNew)
    .slice(0, MOST_MATCHES);
}

const GIST_LENGTH = 320;

/** The text to show for a match. A short opening runs on into the paragraphs after it. */
export function gistOf({ entry, paragraph }: Match): string[] {
  const gist: string[] = [];
  for (const text of entry.paragraphs.slice(paragraph, paragraph === 0 ? undefined : paragraph + 1)) {
    const enough = entry.rows.length + entry.tables.length > 0 ? 1 : GIST_LENGTH;
    if (gist.join('').length < enough) gist.push(text);
  }
  return gist;
}
