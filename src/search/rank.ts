import type { AnswerKind } from './answer-index.ts';
import type { Book, Entry } from './book.ts';
import { type QueryTerm, strengthIn } from './query.ts';
import { slipsBetween } from './spelling.ts';
import { SMALL_WORDS, wordsOf } from './words.ts';

export interface Match {
  readonly entry: Entry;
  /** The paragraph that answers best. */
  readonly paragraph?: string;
  readonly score: number;
}

/** How surely each part of an entry holds one term. */
interface Hit {
  readonly title: number;
  readonly setting: number;
  readonly cells: number;
  readonly paragraphs: readonly number[];
}

const WORTH = { title: 1, setting: 0.5, cells: 0.45, opening: 0.5, paragraph: 0.42, elsewhere: 0.2, again: 0.15 };
const WHOLE_TITLE = 0.45;
const SAME_ORDER = 0.15;
const KINDS: Readonly<Record<AnswerKind, number>> = { section: 0.05, row: 0.05, table: 0.03, page: 0.02, term: 0 };
/** An answer must hold this share of what was asked, and score this share of the best answer's score. */
const LEAST = { share: 0.55, score: 0.45 };
const MOST_MATCHES = 8;

const hitsFound = new WeakMap<QueryTerm, Map<Entry, Hit>>();

function hitsOf(term: QueryTerm, { entries }: Book): Map<Entry, Hit> {
  let hits = hitsFound.get(term);
  if (hits) return hits;
  hits = new Map();
  for (const entry of entries) {
    const title = strengthIn(entry.title, term);
    const setting = strengthIn(entry.setting, term);
    const cells = strengthIn(entry.cells, term);
    const paragraphs = entry.paragraphs.map((paragraph) => strengthIn(paragraph, term));
    if (title || setting || cells || paragraphs.some(Boolean)) hits.set(entry, { title, setting, cells, paragraphs });
  }
  hitsFound.set(term, hits);
  return hits;
}

/** What a term adds to an entry that is shown with this paragraph: its best place, and a little for the next best. */
function worthOf({ title, setting, cells, paragraphs }: Hit, shown: number): number {
  const paragraph = (paragraphs[shown] ?? 0) * (shown === 0 ? WORTH.opening : WORTH.paragraph);
  const places = [title * WORTH.title, setting * WORTH.setting, cells * WORTH.cells, paragraph];
  const [best = 0, next = 0] = places.sort((a, b) => b - a);
  return best ? best + next * WORTH.again : Math.max(...paragraphs) * WORTH.elsewhere;
}

/** The share of a title's words that were asked for. What follows in brackets is an aside. */
function shareOfTitle(title: string, any: RegExp): number {
  const count = (text: string): number => wordsOf(text).filter((word) => !SMALL_WORDS.has(word)).length;
  const shareOf = (name: string): number => 1 - count(name.replace(any, '')) / (count(name) || 1);
  return Math.max(
    shareOf(title),
    ...title.split(/[(),:]| and | or /).map((part) => (count(part) ? shareOf(part) * 0.85 : 0)),
  );
}

/** A pattern for every word that these terms match. */
export const patternOf = (terms: readonly QueryTerm[]): RegExp =>
  new RegExp(`(${terms.flatMap(({ hint, pattern }) => (hint ? [] : pattern.source)).join('|') || '$^'})`, 'gi');

/** The answers to a query, best first. */
export function rank(terms: readonly QueryTerm[], book: Book): Match[] {
  const weighed = terms.map((term) => {
    const hits = hitsOf(term, book);
    // The rarer a word, the more it says about what is wanted. One that the book lacks counts as middling.
    const rarity = Math.log(1 + book.entries.length / (hits.size ? hits.size + 5 : 60));
    return { term, hits, weight: term.hint ? 1 : rarity };
  });
  const asked = weighed.filter(({ term }) => !term.hint);
  const total = asked.reduce((sum, { weight }) => sum + weight, 0);
  const any = patternOf(terms);
  const pairs = asked
    .slice(1)
    .map(({ term }, at) => new RegExp(`${asked[at]?.term.pattern.source}[ -]${term.pattern.source}`, 'i'));

  const matches = book.entries.flatMap((entry): Match[] => {
    const held = asked.reduce((sum, { hits, weight }) => sum + (hits.has(entry) ? weight : 0), 0);
    if (!total || held / total < LEAST.share) return [];
    const scoreWith = (shown: number): number => {
      const words = weighed.reduce((sum, { hits, weight }) => {
        const hit = hits.get(entry);
        return sum + (hit ? weight * worthOf(hit, shown) : 0);
      }, 0);
      const seen = `${entry.title}|${entry.cells}|${entry.paragraphs[shown]}`;
      return words / total + (SAME_ORDER * pairs.filter((pair) => pair.test(seen)).length) / (pairs.length || 1);
    };
    const scores = entry.paragraphs.length > 0 ? entry.paragraphs.map((_, at) => scoreWith(at)) : [scoreWith(0)];
    const best = Math.max(...scores);
    const named = Math.max(...asked.map(({ hits }) => hits.get(entry)?.title ?? 0));
    const whole = named && named * shareOfTitle(entry.title, any) ** 2;
    const score = (best + WHOLE_TITLE * whole + KINDS[entry.kind]) * (held / total) ** 2;
    // The opening paragraph gives the rule, so another is shown only for words that it lacks.
    const paragraph = entry.paragraphs[best - (scores[0] ?? 0) < 0.08 ? 0 : scores.indexOf(best)];
    return [{ entry, paragraph, score }];
  });
  matches.sort((a, b) => b.score - a.score);
  return matches.filter(({ score }) => score >= (matches[0]?.score ?? 0) * LEAST.score).slice(0, MOST_MATCHES);
}

/** Names to offer when nothing matches: those that hold a word of the query, or one spelt most like it. */
export function nearestNames(terms: readonly QueryTerm[], { entries }: Book): string[] {
  const asked = terms.filter(({ hint }) => !hint).slice(0, 3);
  const distance = (name: string): number =>
    Math.min(
      ...asked.flatMap((term) =>
        term.pattern.test(name)
          ? 0
          : wordsOf(name).map(
              (word) => slipsBetween(term.typed.slice(0, 20), word) / Math.max(word.length, term.typed.length),
            ),
      ),
    );
  return [...new Set(entries.map(({ title }) => title))]
    .filter((name) => name.length < 20)
    .map((name) => ({ name, far: distance(name) + name.length / 200 }))
    .sort((a, b) => a.far - b.far)
    .slice(0, 4)
    .map(({ name }) => name);
}
