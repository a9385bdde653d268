import type { Lines } from './lines.ts';
import { rootOf, stemOf } from './words.ts';

/** Where some words stand in the book's text: for each way in which it writes them, the places. */
export type Places = readonly (readonly [written: string, places: readonly number[]])[];

/** The book's words that open with these letters and pass a test. */
export function wordsFrom(opening: string, lines: Lines, test: (word: string) => boolean): Places {
  const found: Places[number][] = [];
  lines.wordsLike(opening).forEach((places, word) => {
    if (word.startsWith(opening) && test(word)) found.push([word, places]);
  });
  return found;
}

/** The pattern of a number, with or without its commas, or of some dice. */
export const figureOf = (word: string): string =>
  word.includes('d')
    ? `${word.replace(/^(1?)d/, (_, one) => (one ? '1?d' : '\\d*d')).replace('+', '\\+')}\\b`
    : `(?<!\\d[,.])${word.replace(/\B(?=(\d{3})+$)/g, ',?')}\\b(?![,.]\\d)`;

function inflections(word: string, lines: Lines): Places {
  if (/\d/.test(word))
    return [...lines.text.matchAll(new RegExp(`\\b${figureOf(word)}`, 'g'))].map((match) => [match[0], [match.index]]);
  const stem = stemOf(word);
  return wordsFrom(stem.slice(0, Math.max(2, stem.length - 1)), lines, (other) => stemOf(other) === stem);
}

const NEXT_WORD = /[ -]([a-z\d]+)/y;

/** A word or phrase, with any endings that grammar gives it. `begun` lets a phrase's last word be half typed. */
export function placesOf(phrase: string, lines: Lines, begun = false): Places {
  const [first = '', ...rest] = phrase.split(/[ -]/);
  return rest.reduce(
    (found: Places, word) => {
      const stem = stemOf(word);
      const longer: Places[number][] = [];
      for (const [written, places] of found) {
        for (const place of places) {
          NEXT_WORD.lastIndex = place + written.length;
          const next = lines.text[NEXT_WORD.lastIndex + 1] === word[0] && NEXT_WORD.exec(lines.text);
          if (next && (stemOf(next[1] as string) === stem || (begun && next[1]?.startsWith(word))))
            longer.push([written + next[0], [place]]);
        }
      }
      return longer;
    },
    inflections(first, lines),
  );
}

/** The words made from the same root, such as "swim" and "swimmer". */
export function relativesOf(word: string, lines: Lines): Places {
  const root = rootOf(word);
  return wordsFrom(root.slice(0, 4), lines, (other) => rootOf(other) === root);
}

/** A word that the book writes as two, as it does "spacesuit". */
export function halvesOf(word: string, lines: Lines): Places {
  const splits = (first: string): boolean =>
    first.length > 2 && first.length < word.length - 1 && word.startsWith(first);
  return wordsFrom(word.slice(0, 3), lines, splits).flatMap(([first]) =>
    placesOf(`${first} ${word.slice(first.length)}`, lines, true),
  );
}
