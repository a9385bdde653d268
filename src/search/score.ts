import { kept } from '../dice/kept.ts';
import type { Book, Entry } from './book.ts';
import { isName, pageOf, type Spot, type Weighed, weigh } from './hits.ts';
import type { Line, Part } from './lines.ts';
import { coverage } from './naming.ts';
import { closeness } from './phrasing.ts';
import { priorFor } from './prior.ts';
import type { QueryTerm } from './term.ts';
import { BONUS, KINDS, POWER, SHARE } from './weights.ts';
import { nameKey, stemOf, wordsOf } from './words.ts';

export interface Match {
  readonly entry: Entry;
  /** How well each of its paragraphs answers what the title leaves open. */
  readonly paragraphs: readonly number[];
  /** A ruling on it that answers nearly as well as any of its paragraphs. */
  readonly ruling?: string;
  readonly score: number;
}

/** An answer must hold more than this share of a look-up, or of a question, which has words to spare. */
const LEAST_HELD = [0.45, 0.33] as const;
/** A corrected word counts this much towards that share, or “banana bread” would find “read”. */
const DOUBT = 0.65;
/** Where a third of a query is in words that the book lacks, the rest must say this much of a title, or score this. */
const DESPITE_LACK = { ofTitle: 0.7, score: 1.25 };
const MOST_SCORED = 24;
/** What it is worth to a paragraph, beside the query's words, to have the kind of figure asked for. */
const HINTED_PARAGRAPH = 0.12;
/** A ruling is shown if it holds this much of what the best paragraph does. */
const RULING_SHARE = 0.7;
const NOTHING: Readonly<Record<Part, number>> = {
  title: 0,
  alias: 0,
  cue: 0,
  trail: 0,
  figure: 0,
  heading: 0,
  cell: 0,
  paragraph: 0,
  ruling: 0,
};

interface Rough {
  readonly entry: Entry;
  /** Its share of the query's words, and that share with the corrected ones doubted. */
  held: number;
  sure: number;
  worth: number;
}

/** The entries that hold most of a query. The closer look costs many times more than this, so only these get it. */
function likeliest(asked: readonly Weighed[], manner: 0 | 1): Rough[] {
  const found = new Map<Entry, Rough>();
  for (const { term, hits, weight } of asked) {
    hits.forEach(({ worth }, entry) => {
      const rough = kept(found, entry, () => ({ entry, held: 0, sure: 0, worth: 0 }));
      rough.held += weight;
      rough.sure += term.spelling ? weight * DOUBT : weight;
      rough.worth += weight * worth;
    });
  }
  const guess = ({ entry, worth }: Rough): number =>
    worth * KINDS[entry.kind][manner] + (entry.cues.length > 0 ? 0.1 : 0) - entry.title.length / 400;
  return [...found.values()]
    .filter(({ sure }) => sure > LEAST_HELD[manner])
    .map((rough) => ({ rough, guessed: guess(rough) }))
    .sort((a, b) => b.guessed - a.guessed)
    .slice(0, MOST_SCORED)
    .map(({ rough }) => rough);
}

interface Said {
  readonly spots: Spot[];
  /** The share of the query that the line holds, and that share with the words of the title discounted. */
  share: number;
  beyondTitle: number;
}

/** What each line of an entry says of the query. */
function linesIn(entry: Entry, asked: readonly Weighed[]): Map<Line, Said> {
  const lines = new Map<Line, Said>();
  for (const { hits, weight } of asked) {
    const spots = hits.get(entry)?.spots ?? [];
    const inTitle = spots.some(({ line }) => line.part === 'title');
    for (const spot of spots) {
      const said = kept(lines, spot.line, () => ({ spots: [], share: 0, beyondTitle: 0 }));
      // Spots come surest first, and a term counts once in a line.
      if (!spots.includes(said.spots.at(-1) as Spot)) {
        said.share += weight * spot.strength;
        said.beyondTitle += inTitle ? 0 : weight * spot.strength;
      }
      said.spots.push(spot);
    }
  }
  return lines;
}

/** How surely an entry has the kind of figure that a question asks for. */
function hinted({ title, cues, trail, rows, tables, paragraphs }: Entry, { pattern }: QueryTerm): number {
  const shown = [...tables, ...rows.map(({ table }) => table)];
  const headings = shown.map(({ caption, columns }) => [caption, columns]);
  if (pattern.test(`${title},${trail},${headings},${rows.map(({ cells }) => cells)}`)) return 1;
  if (pattern.test(`${paragraphs},${tables.map(({ rows }) => ['whole table', rows])}`)) return SHARE.hint;
  return pattern.test(`${cues}`) ? SHARE.hintInCue : 0;
}

const meanOf = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / (values.length || 1);

/** The entries that hold most of a query, with their scores. */
export function score(query: string, terms: readonly QueryTerm[], book: Book): Match[] {
  const { text } = book.lines;
  const words = terms.filter(({ hint, meant, typed }) => !hint && (meant || !book.padding.has(stemOf(typed))));
  const hints = terms.filter(({ hint }) => hint);
  const asked = weigh(words, book);
  // To ask what a thing is, is to look it up.
  const typed = wordsOf(query.replace(/^\s*(what|who)( is| are|['’]?s) (an? )?/i, ''));
  const manner = typed.length > 3 ? 1 : 0;
  const key = nameKey(
    `${typed.map((word) => words.find((term) => term.spelling && term.typed === word)?.meant ?? word)}`,
  );
  const nameBonus = BONUS.wholeName * (manner ? SHARE.askedName : 1);
  // A question that is mostly in words that the book lacks is about something else.
  const strange = words.filter(({ meant, spelling }) => spelling || !meant);
  if (strange.length > words.length / 2 && strange.some(({ meant }) => !meant)) return [];
  // One familiar word does not make “football scores” a look-up. A short last word may only be half typed.
  const lacking = words.filter(({ meant, typed: word }) => !meant && (word.length > 3 || word !== typed.at(-1)));
  const doubtful = lacking.length >= words.length / 3;
  const priorOf = priorFor(words);

  return likeliest(asked, manner).flatMap(({ entry, held, worth }) => {
    const { kind, title, links } = entry;
    const paragraphs = entry.paragraphs.map(
      (paragraph) => HINTED_PARAGRAPH * meanOf(hints.map(({ pattern }) => Number(pattern.test(paragraph)))),
    );
    /** For each part, the most that one of its lines holds of the query, and the most beyond the title. */
    const most = { ...NOTHING };
    const beyond = { ...NOTHING };
    let [ofTitle, whole] = [0, 0];
    let ruling: string | undefined;
    const fits = new Map<Line, number>();
    linesIn(entry, asked).forEach(({ spots, share, beyondTitle }, line) => {
      const { part, nth } = line;
      if (part === 'paragraph') paragraphs[nth] = (paragraphs[nth] ?? 0) + beyondTitle;
      if (part === 'ruling' && beyondTitle > beyond.ruling) ruling = entry.rulings[nth];
      most[part] = Math.max(most[part], share);
      beyond[part] = Math.max(beyond[part], beyondTitle);
      if (part !== 'cue' && !isName(line)) return;
      const covered = coverage(line, spots, typed, text);
      fits.set(line, covered.share);
      if (part === 'title') ofTitle = covered.share ** 2;
      const asCue =
        BONUS.wholeCue * share ** POWER.inCue * (manner ? 1 : SHARE.soughtCue) +
        BONUS.cueWord * manner * (covered.words - 1);
      whole = Math.max(
        whole,
        part === 'cue' ? asCue * covered.share ** POWER.ofCue : nameBonus * share * covered.share ** 2,
      );
    });
    const named = most.title;
    const spotsOf = (at: number): readonly Spot[] => asked[at]?.hits.get(entry)?.spots ?? [];
    const close = asked.slice(1).map((_, at) => closeness(spotsOf(at), spotsOf(at + 1), text));
    const fitOf = (at: number): number =>
      spotsOf(at).reduce((best, { line, strength }) => Math.max(best, strength * (fits.get(line) ?? 0)), 0);
    const fitting = asked.reduce((sum, { weight }, at) => sum + weight * fitOf(at) ** POWER.fit, 0);
    const exact = named > 0.5 && nameKey(title) === key;
    const total =
      worth +
      BONUS.fit * fitting ** 2 +
      Math.max(whole, nameBonus * (named + beyond.trail * SHARE.trail) * ofTitle) +
      (beyond.figure && BONUS.figure * ofTitle * (named + beyond.figure) ** 2) +
      BONUS.page * asked.reduce((sum, { pages, weight }) => sum + weight * (pages.get(pageOf(entry)) ?? 0) ** 0.5, 0) +
      (asked.length > 1
        ? BONUS.oneName * Math.max(named, most.alias, most.cue) ** 2 + BONUS.oneParagraph * most.paragraph ** 2
        : 0) +
      BONUS.close * meanOf(close) +
      BONUS.hint * held * meanOf(hints.map((hint) => hinted(entry, hint))) +
      (exact ? BONUS.exactWord * Math.min(3, typed.length) : 0) +
      BONUS.link * Math.log2(1 + links);
    const scored = total * KINDS[kind][manner] * held ** POWER.held * (named > 0.9 ? 1 : priorOf(entry));
    if (doubtful && ofTitle < DESPITE_LACK.ofTitle && scored < DESPITE_LACK.score) return [];
    return {
      entry,
      paragraphs,
      ruling: beyond.ruling > beyond.paragraph * RULING_SHARE ? ruling : undefined,
      score: scored,
    };
  });
}
