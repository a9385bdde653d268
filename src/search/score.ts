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
const MOST_SCORED = 24;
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
function phrasingsOf(terms: readonly QueryTerm[]): (readonly [pattern: RegExp, bonus: number])[] {
  const sources = terms.flatMap(({ hint, pattern }) => (hint ? [] : pattern.source));
  const pairs = sources.slice(1).flatMap((b, at) => {
    const a = sources[at];
    return [
      [new RegExp(`${a}[ ”-]+(?:(?:of|an?|the|to) )*${b}`, 'i'), BONUS.sameOrder / (sources.length - 1)],
      [new RegExp(`${a}[^.|]{0,50}${b}|${b}[^.|]{0,50}${a}`, 'i'), BONUS.together / (sources.length - 1)],
    ] as const;
  });
  return [...pairs, ...terms.filter(({ hint }) => hint).map(({ pattern }) => [pattern, BONUS.hint] as const)];
}

/** The entries that hold most of a query, with their scores. */
export function score(query: string, terms: readonly QueryTerm[], book: Book): Match[] {
  const asked = weigh(
    terms.filter(({ hint }) => !hint),
    book,
  );
  const phrasings = phrasingsOf(terms);
  const any = patternOf(terms);
  const key = nameKey(query);
  const exactBonus = BONUS.exactWord * Math.min(3, wordsOf(query).length);
  // A question wants its fact more than the thing that it names.
  const wholeBonus = BONUS.wholeName * (terms.length > asked.length ? 0.7 : 1);

  const sum = (entry: Entry, worth: (hit: Hit) => number): number =>
    asked.reduce(
      (total, { hits, weight }) => total + (hits.has(entry) ? weight * worth(hits.get(entry) as Hit) : 0),
      0,
    );

  // The closer look costs many times more than this rough one, so only the likeliest entries get it.
  const likeliest = [...new Set(asked.flatMap(({ hits }) => [...hits.keys()]))]
    .map((entry) => {
      const held = sum(entry, () => 1);
      const rough = sum(
        entry,
        ({ name, around, paragraphs }) => name + Math.max(around, ...paragraphs) * (name ? SHARE.again : 1),
      );
      return { entry, held, rough: rough * KINDS[entry.kind] - entry.title.length / 400 };
    })
    .filter(({ held }) => held > LEAST_HELD)
    .sort((a, b) => b.rough - a.rough)
    .slice(0, MOST_SCORED);

  return likeliest.map(({ entry, held }) => {
    const { kind, title, headings, cells, tables, paragraphs, links } = entry;
    const around = `${title}|${headings}|${cells}|${tables.length > 0 ? 'whole table' : ''}`;
    const given = phrasings.map(([pattern]) => pattern.test(around));
    const phrasing = (text: string): number =>
      phrasings.reduce((total, [pattern, bonus], at) => total + (given[at] || pattern.test(text) ? bonus : 0), 0);
    const scores = (paragraphs.length > 0 ? paragraphs : ['']).map(
      (text, at) => sum(entry, (hit) => worthOf(hit, at)) + phrasing(text),
    );
    const best = Math.max(...scores);
    const named = sum(entry, ({ name }) => name);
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
