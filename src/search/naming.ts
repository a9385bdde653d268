import { kept } from '../dice/kept.ts';
import type { Spot } from './hits.ts';
import type { Line } from './lines.ts';
import { SHARE } from './weights.ts';
import { SMALL_WORDS } from './words.ts';

interface Word {
  readonly start: number;
  readonly end: number;
  readonly bulk: number;
  readonly choices: readonly string[];
}

interface Coverage {
  readonly share: number;
  readonly words: number;
}

/** A short cue is more easily met by chance, so each is reckoned this many words longer than it is. */
const SHORT_CUE = 0.2;

const split = new WeakMap<Line, Word[][]>();

/** The words of a name or cue, then those of each part of a title such as "Step 3: Armour". "Roof/cliff" is one word. */
function partsOf({ start, end, part }: Line, text: string): Word[][] {
  const parts: Word[][] = [[]];
  const all: Word[] = [];
  for (const { 0: word, index } of text.slice(start, end).matchAll(/[(),:]|[a-z\d/’]+/g)) {
    const bulk =
      /^(the|an?)$/.test(word) || (part === 'title' && Number(word))
        ? 0.05
        : SMALL_WORDS.has(word)
          ? SHARE.smallWord
          : 1;
    const each = { start: start + index, end: start + index + word.length, bulk, choices: word.split('/') };
    if (/^[a-z\d]/.test(word)) all.push(each);
    if (/^([(),:]|and|or)$/.test(word)) parts.push([]);
    else parts.at(-1)?.push(each);
  }
  return part === 'title' && parts.length > 1 ? [all, ...parts] : [all];
}

/** How much of a name or cue a query accounts for: its share, and its number of words. Here the small words count too. */
export function coverage(line: Line, spots: readonly Spot[], typed: readonly string[], text: string): Coverage {
  let best = { share: 0, words: 0 };
  for (const [nth, part] of kept(split, line, () => partsOf(line, text)).entries()) {
    let [all, words] = [0, 0];
    for (const { start, end, bulk, choices } of part) {
      all += bulk;
      const sureness = choices.some((word) => typed.includes(word))
        ? 1
        : spots.find((spot) => spot.start < end && spot.end > start)?.strength;
      words += bulk * Math.sqrt(sureness ?? 0);
    }
    const share =
      (words / (all + (line.part === 'cue' ? SHORT_CUE : 0) || 1)) *
      (nth > 0 || line.part === 'alias' ? SHARE.partName : 1);
    if (share > best.share) best = { share, words };
  }
  return best;
}
