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
const LEAST = { score: 0.18, share: 0.45 };
const MOST_ANSWERS = 6;
/** Below this place, a table is named but not shown. */
const LAST_WITH_TABLE = 2;
const GIST_LENGTH = 320;

/** The paragraph that answers best, then a runner-up or as much as fits: the rest of an opening, or else the opening itself. */
function gistOf({ entry, paragraph, runnerUp }: Match): string[] {
  const { paragraphs, rows, tables } = entry;
  const more = rows.length + tables.length > 0 ? [] : paragraph === 0 ? paragraphs.slice(1) : paragraphs.slice(0, 1);
  const gist = paragraphs.slice(paragraph, paragraph + 1);
  if (runnerUp !== undefined) return [...gist, ...paragraphs.slice(runnerUp, runnerUp + 1)];
  for (const text of more) if (gist.join('').length < GIST_LENGTH) gist.push(text);
  return gist;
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
    for (const part of [...gist, ...whole]) seen.add(part);
    answers.push({ entry, gist, tables: whole });
  }
  return answers;
}
