import { kept } from '../dice/kept.ts';
import type { Entry } from './book.ts';

/** The parts of an entry. `figure` is the headings over a row's figures, and `heading` those of a whole table. */
export type Part = 'title' | 'alias' | 'cue' | 'trail' | 'figure' | 'heading' | 'cell' | 'paragraph' | 'ruling';

/** One name, cue or paragraph of an entry, or all of its cells. */
export interface Line {
  readonly entry: Entry;
  readonly part: Part;
  /** Its place among the entry's lines of that part. */
  readonly nth: number;
  readonly start: number;
  readonly end: number;
}

/** All that can be searched, as one text in lower case. It is indexed a little at a time, as words are asked for. */
export interface Lines {
  readonly text: string;
  readonly lineAt: (place: number) => Line;
  /** The words that open with a word's first two letters, and the places of each. One letter finds only titles. */
  readonly wordsLike: (word: string) => ReadonlyMap<string, readonly number[]>;
}

const isLetter = (code: number): boolean => code > 96 && code < 123;

function wordsOpening(opening: string, text: string): Map<string, number[]> {
  const words = new Map<string, number[]>();
  for (let at = text.indexOf(opening); at >= 0; at = text.indexOf(opening, at + 1)) {
    if (isLetter(text.charCodeAt(at - 1))) continue;
    let end = at + 1;
    while (isLetter(text.charCodeAt(end))) end++;
    const word = text.slice(at, end);
    if (!words.get(word)?.push(at)) words.set(word, [at]);
  }
  return words;
}

export function linesOf(entries: readonly Entry[]): Lines {
  const lines: Line[] = [];
  let all = '';
  const add = (entry: Entry, part: Part, line: string, nth = 0): void => {
    lines.push({ entry, part, nth, start: all.length, end: all.length + line.length });
    all += `${line}\n`;
  };
  for (const entry of entries) add(entry, 'title', entry.title);
  const titlesEnd = all.length;
  for (const entry of entries) {
    add(entry, 'trail', entry.trail.join('|'));
    for (const { table, cells } of entry.rows) {
      add(entry, 'figure', `${table.caption}|${table.columns.join('|')}`);
      add(entry, 'cell', cells.join('|'));
    }
    for (const { caption, columns, rows } of entry.tables) {
      add(entry, 'heading', `${caption}|${columns.join('|')}`);
      add(entry, 'cell', rows.map((row) => row.join('|')).join('|'));
    }
    for (const alias of entry.aliases) add(entry, 'alias', alias);
    for (const cue of entry.cues) add(entry, 'cue', cue);
    for (const [nth, paragraph] of entry.paragraphs.entries()) add(entry, 'paragraph', paragraph, nth);
    for (const [nth, ruling] of entry.rulings.entries()) add(entry, 'ruling', ruling, nth);
  }
  const text = all.toLowerCase();
  const indexed = new Map<string, Map<string, number[]>>();
  return {
    text,
    lineAt(place) {
      let [low, high] = [0, lines.length];
      while (high - low > 1) {
        const middle = (low + high) >> 1;
        if ((lines[middle] as Line).start > place) high = middle;
        else low = middle;
      }
      return lines[low] as Line;
    },
    wordsLike: (word) =>
      kept(indexed, word.slice(0, 2), (opening) => wordsOpening(opening, opening[1] ? text : text.slice(0, titlesEnd))),
  };
}
