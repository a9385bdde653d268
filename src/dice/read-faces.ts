import { count } from '../text/format.ts';
import { accept, plain, type Reading, refuse } from '../text/reading.ts';
import type { Wanted } from './dice.ts';

/** Reads the faces of real dice, such as "4 3" or "4, 3". Fewer than are wanted is fine: the rest are asked for next. */
export function readFaces(text: string, { count: most, sides }: Wanted): Reading<number[]> {
  // A numeric keypad has no space, and dice of one digit need none.
  const words = plain(text)
    .split(/[\s,.;+]+/)
    .flatMap((word) => (sides < 10 ? [...word] : word || []));
  const wrong = words.find((word) => !/^\d+$/.test(word) || Number(word) < 1 || Number(word) > sides);
  if (wrong !== undefined) return refuse(`A D${sides} shows 1 to ${sides}, not ${wrong.slice(0, 12)}.`);
  if (words.length < 1 || words.length > most) return refuse(`This roll needs ${count(most, 'face')}.`);
  return accept(words.map(Number));
}
