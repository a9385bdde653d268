import type { AnswerKind } from './answer-index.ts';
import type { Book, Entry } from './book.ts';
import { type Hit, type Weighed, weigh } from './hits.ts';
import { likeness, wholeness } from './naming.ts';
import { closeness, inOneSentence } from './phrasing.ts';
import { priorOf } from './prior.ts';
import type { QueryTerm } from './term.ts';
import { nameKey, wordsOf } from './words.ts';

export interface Match {
  readonly entry: Entry;
  /** Which of its paragraphs answers best. */
  readonly paragraph: number;
  /** Another that answers nearly as well, where the query asks for more than the entry's name. */
  readonly runnerUp?: number;
  readonly score: number;
}

const BONUS = { exactWord: 0.2, wholeName: 0.45, wholeCue: 0.6, close: 0.2, sentence: 0.15, hint: 0.33, link: 0.025 };
/** What is left of a word's worth in a second place, in a paragraph not shown, and of a hint's outside the headings. */
const SHARE = { again: 0.2, unseen: 0.3, hint: 0.85 };
/** A page is too broad an answer, unless it was asked for by name. */
const KINDS: Readonly<Record<AnswerKind, number>> = {
  row: 1.03,
  section: 1,
  table: 0.93,
  page: 0.89,
  term: 0.92,
  ruling: 0.72,
};
const NAMED_PAGE = 1.01;
/** An answer must hold more than this share of what was asked. */
const LEAST_HELD = 0.45;
/** A corrected word counts this much less towards that share, or “banana bread” would find “read”. */
const DOUBT = 0.35;
const MOST_SCORED = 30;
/** The opening paragraph gives the rule, so another must score this much more to be shown in its place. */
const OPENING_LEAD = 0.05;

function worthOf({ name, cue, around, paragraphs }: Hit, shown: number): number {
  const [best = 0, next = 0] = [name, cue, around, paragraphs[shown] ?? 0].sort((a, b) => b - a);
  return best ? best + next * SHARE.again : Math.max(0, ...paragraphs) * SHARE.unseen;
}

const meanOf = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / (values.length || 1);

/** The entries that hold most of a query, with their scores. */
export function score(query: string, terms: readonly QueryTerm[], book: Book): Match[] {
  const asked = weigh(
    terms.filter(({ hint }) => !hint),
    book,
  );
  const hints = terms.filter(({ hint }) => hint);
  const words = asked.map(({ term }) => term);
  const pairs = asked.slice(1).map((next, at) => [asked[at] as Weighed, next] as const);
  const key = nameKey(query);
  const exactBonus = BONUS.exactWord * Math.min(3, wordsOf(query).length);
  // A question wants its fact more than the thing that it names.
  const wholeBonus = BONUS.wholeName * (hints.length > 0 ? 0.7 : 1);

  const sum = (entry: Entry, worth: (hit: Hit) => number): number =>
    asked.reduce(
      (total, { hits, weight }) => total + (hits.has(entry) ? weight * worth(hits.get(entry) as Hit) : 0),
      0,
    );

  const guessed = (entry: Entry): number =>
    asked.reduce((total, { term, hits, weight }) => total + (term.misspelt && hits.has(entry) ? weight : 0), 0);

  // The closer look costs many times more than this rough one, so only the likeliest entries get it.
  const likeliest = [...new Set(asked.flatMap(({ hits }) => [...hits.keys()]))]
    .map((entry) => {
      const held = sum(entry, () => 1);
      const rough = sum(
        entry,
        ({ name, cue, around, paragraphs }) =>
          Math.max(name, cue * 1.5) + Math.max(around, ...paragraphs) * (name || cue ? SHARE.again : 1),
      );
      const hinted = hints.some(({ pattern }) => pattern.test(`${entry.title},${entry.cues}`)) ? BONUS.hint : 0;
      return { entry, held, rough: (rough + hinted) * KINDS[entry.kind] - entry.title.length / 400 };
    })
    .filter(({ entry, held }) => held - guessed(entry) * DOUBT > LEAST_HELD)
    .sort((a, b) => b.rough - a.rough)
    .slice(0, MOST_SCORED);

  return likeliest.map(({ entry, held }) => {
    const { kind, title, cues, trail, headings, cells, tables, paragraphs, links } = entry;
    const around = `${title}|${cues.join('|')}|${headings}|${cells}|${tables.length > 0 ? 'whole table' : ''}`;
    const pairsAround = pairs.map(([a, b]) =>
      a.hits.has(entry) && b.hits.has(entry) ? closeness(around, a.term, b.term) : 0,
    );
    const hintsAround = hints.map(({ pattern }) =>
      pattern.test(`${title}|${cues}|${headings}|${trail}`) ? 1 : pattern.test(around) ? SHARE.hint : 0,
    );
    const inNames = pairs.length > 0 ? inOneSentence([title, ...cues].join('. '), asked) : 0;
    const scores = (paragraphs.length > 0 ? paragraphs : ['']).map((text, at) => {
      const inText = ({ hits }: Weighed): boolean => Boolean(hits.get(entry)?.paragraphs[at]);
      const close = pairs.map(([a, b], pair) =>
        Math.max(pairsAround[pair] ?? 0, inText(a) && inText(b) ? closeness(text, a.term, b.term) : 0),
      );
      const hinted = hints.map(({ pattern }, hint) =>
        Math.max(hintsAround[hint] ?? 0, pattern.test(text) ? SHARE.hint : 0),
      );
      const together = Math.max(inNames, asked.filter(inText).length > 1 ? inOneSentence(text, asked) : 0) ** 2;
      return (
        sum(entry, (hit) => worthOf(hit, at)) +
        BONUS.sentence * together +
        BONUS.close * meanOf(close) +
        BONUS.hint * meanOf(hinted)
      );
    });
    const best = Math.max(...scores);
    const named = sum(entry, ({ name }) => name);
    const exact = named > 0 && nameKey(title) === key;
    const bonus =
      Math.max(
        named && named * wholeBonus * wholeness(entry, words),
        sum(entry, ({ cue }) => cue) && BONUS.wholeCue * likeness(entry, asked, terms),
      ) +
      (exact ? exactBonus : 0) +
      BONUS.link * Math.log2(1 + links);
    const paragraph = best - (scores[0] ?? 0) < OPENING_LEAD ? 0 : scores.indexOf(best);
    const beyondName = asked.flatMap(({ hits }) => (hits.get(entry)?.title ? [] : (hits.get(entry) ?? [])));
    const answers = (at: number): boolean => beyondName.length > 0 && beyondName.every((hit) => hit.paragraphs[at]);
    const adds = (at: number): boolean => beyondName.some((hit) => hit.paragraphs[at] && !hit.paragraphs[paragraph]);
    const others = [...paragraphs.keys()]
      .filter((at) => at !== paragraph)
      .sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
    return {
      entry,
      paragraph,
      runnerUp: others.find((at) => answers(at) || adds(at)),
      score:
        (best + bonus) *
        (exact && kind === 'page' ? NAMED_PAGE : KINDS[kind]) *
        held ** 2 *
        (named > 0.9 ? 1 : priorOf(entry, words)),
    };
  });
}
