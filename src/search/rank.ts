import type { TextTable } from './answer-index.ts';
import type { Book, Entry } from './book.ts';
import { type Match, score } from './score.ts';
import type { QueryTerm } from './term.ts';

/** An entry, with as much of it as its result shows. */
export interface Shown {
  readonly entry: Entry;
  readonly gist: readonly string[];
  readonly tables: readonly TextTable[];
}

/** An answer must score this much, and this share of the best score. */
const LEAST = { score: 0.1, share: 0.3 };
const MOST_ANSWERS = 6;
/** Below this place, a table is named but not shown. */
const LAST_WITH_TABLE = 2;
/** Paragraphs are added to a gist until it is this long. A table or figures leave less room. */
const GIST_LENGTH = { alone: 520, withFigures: 350 };
/** The opening paragraph gives the rule, so another must score this much more to come before it. */
const OPENING_LEAD = 0.05;
const RULING = 'Our ruling: ';

/** The paragraph that answers best, then as many of the next best as fit, then any ruling that bears on the query. */
function gistOf({ entry, paragraphs: scores, ruling }: Match): string[] {
  const { paragraphs, rows, tables } = entry;
  const room = rows.length + tables.length > 0 ? GIST_LENGTH.withFigures : GIST_LENGTH.alone;
  const scoreOf = (at: number): number => (scores[at] ?? 0) + (at === 0 ? OPENING_LEAD : 0);
  const gist: string[] = [];
  for (const at of [...paragraphs.keys()].sort((a, b) => scoreOf(b) - scoreOf(a)))
    if (gist.join('').length < room || (gist.length < 2 && scoreOf(at) > 0)) gist.push(paragraphs[at] as string);
  return ruling ? [...gist, RULING + ruling] : gist;
}

/** The answers to a query, best first. Nothing is shown twice. */
export function rank(query: string, terms: readonly QueryTerm[], book: Book): Shown[] {
  const matches = score(query, terms, book).sort((a, b) => b.score - a.score);
  const least = Math.max(LEAST.score, (matches[0]?.score ?? 0) * LEAST.share);
  const seen = new Set<string | TextTable>();
  const answers: Shown[] = [];
  for (const match of matches) {
    if (match.score < least || answers.length === MOST_ANSWERS) break;
    const { entry } = match;
    const gist = gistOf(match)
      .filter((text) => !seen.has(text))
      .slice(0, answers.length > 0 ? 1 : undefined);
    const tables = entry.tables.filter((table) => !seen.has(table));
    const isEmpty = gist.length + entry.rows.length + (entry.kind === 'table' ? tables.length : 0) === 0;
    if (isEmpty && (entry.kind === 'table' || entry.paragraphs.length > 0)) continue;
    const whole = answers.length <= (entry.kind === 'table' ? LAST_WITH_TABLE : 0) ? tables : [];
    for (const part of [...gist.map((text) => text.replace(RULING, '')), ...whole]) seen.add(part);
    answers.push({ entry, gist, tables: whole });
  }
  return answers;
}
