import type { AnswerKind } from './answer-index.ts';
import type { Book, Entry } from './book.ts';
import { type Hit, weigh } from './hits.ts';
import { patternOf, type QueryTerm } from './query.ts';
import { nameKey, SMALL_WORDS, wordsOf } from './words.ts';

export interface Match {
  readonly entry: Entry;
  /** Which of its paragraphs answers best. */
  readonly paragraph: number;
  readonly score: number;
}

const BONUS = { exactWord: 0.2, wholeName: 0.45, sameOrder: 0.1, together: 0.1, hint: 0.25, link: 0.025 };
/** What is left of a word's worth in a second place, in a paragraph that is not shown, and in part of a title. */
const SHARE = { again: 0.2, unseen: 0.3, part: 0.75 };
/** A page is too broad an answer, unless it was asked for by name. */
const KINDS: Readonly<Record<AnswerKind, number>> = {
  row: 1.03,
  section: 1,
  table: 0.93,
  page: 0.93,
  term: 0.92,
  ruling: 0.7,
};
const NAMED_PAGE = 1.01;
/** An answer must hold more than this share of what was asked. */
const LEAST_HELD = 0.45;
/** The opening paragraph gives the rule, so another must score this much more to be shown in its place. */
const OPENING_LEAD = 0.05;

function worthOf({ name, around, paragraphs }: Hit, shown: number): number {
  const [best = 0, next = 0] = [name, around, paragraphs[shown] ?? 0].sort((a, b) => b - a);
  return best ? best + next * SHARE.again : Math.max(0, ...paragraphs) * SHARE.unseen;
}

const bulkOf = (text: string): number =>
  wordsOf(text).reduce((sum, word) => sum + (/^(the|an?|\d+)$/.test(word) ? 0.05 : SMALL_WORDS.has(word) ? 0.4 : 1), 0);

/** How nearly the query is one of an entry's names, or one part of a title such as "Step 3: Armour". */
function wholeness({ title, aliases }: Entry, any: RegExp): number {
  const shareOf = (name: string): number =>
    name.search(any) < 0 ? 0 : 1 - bulkOf(name.replace(any, '')) / bulkOf(name);
  const parts = [...title.split(/[(),:]| and | or /), ...aliases];
  return Math.max(shareOf(title) ** 2, ...parts.map((part) => shareOf(part) ** 2 * SHARE.part));
}

/** What a text gains by holding the query's words side by side, or in one sentence, or the figure that a question wants. */
function phrasingOf(terms: readonly QueryTerm[]): (text: string) => number {
  const sources = terms.flatMap(({ hint, pattern }) => (hint ? [] : pattern.source));
  const pairs = (source: (a: string, b: string) => string): RegExp[] =>
    sources.slice(1).map((next, at) => new RegExp(source(sources[at] ?? '', next), 'i'));
  const tests = [
    [BONUS.sameOrder, pairs((a, b) => `${a}[ ”-]+(?:(?:of|an?|the|to) )*${b}`)],
    [BONUS.together, pairs((a, b) => `${a}[^.|]{0,50}${b}|${b}[^.|]{0,50}${a}`)],
    [BONUS.hint, terms.flatMap(({ hint, pattern }) => (hint ? pattern : []))],
  ] as const;
  return (text) =>
    tests.reduce(
      (sum, [bonus, all]) => sum + (bonus * all.filter((each) => each.test(text)).length) / (all.length || 1),
      0,
    );
}

/** Every entry that holds enough of a query, with its score. */
export function score(query: string, terms: readonly QueryTerm[], book: Book): Match[] {
  const asked = weigh(
    terms.filter(({ hint }) => !hint),
    book,
  );
  const phrasing = phrasingOf(terms);
  const any = patternOf(terms);
  const key = nameKey(query);
  const exactBonus = BONUS.exactWord * Math.min(3, wordsOf(query).length);
  // A question wants its fact more than the thing that it names.
  const wholeBonus = BONUS.wholeName * (terms.length > asked.length ? 0.7 : 1);

  return book.entries.flatMap((entry) => {
    const sum = (worth: (hit: Hit) => number): number =>
      asked.reduce(
        (total, { hits, weight }) => total + (hits.has(entry) ? weight * worth(hits.get(entry) as Hit) : 0),
        0,
      );
    const held = sum(() => 1);
    if (held <= LEAST_HELD) return [];

    const { kind, title, headings, cells, tables, paragraphs, links } = entry;
    const around = `${title}|${headings}|${cells}|${tables.length > 0 ? 'whole table|' : ''}`;
    const scores = (paragraphs.length > 0 ? paragraphs : ['']).map(
      (text, at) => sum((hit) => worthOf(hit, at)) + phrasing(around + text),
    );
    const best = Math.max(...scores);
    const named = sum(({ name }) => name);
    const exact = named > 0 && nameKey(title) === key;
    const bonus =
      (named && named * wholeBonus * wholeness(entry, any)) +
      (exact ? exactBonus : 0) +
      BONUS.link * Math.log2(1 + links);
    return {
      entry,
      paragraph: best - (scores[0] ?? 0) < OPENING_LEAD ? 0 : scores.indexOf(best),
      score: (best + bonus) * (exact && kind === 'page' ? NAMED_PAGE : KINDS[kind]) * held ** 2,
    };
  });
}
