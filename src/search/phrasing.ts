import type { Weighed } from './hits.ts';
import type { QueryTerm } from './term.ts';

const SIDE_BY_SIDE = /^[ ”-]+((of|an?|the|to) )*$/;
const IN_ONE_SENTENCE = /^[^.|]{0,50}$/;

const placesOf = (text: string, { everywhere }: QueryTerm): RegExpExecArray[] => [...text.matchAll(everywhere)];

/** How closely a text puts two terms: 1 for one straight after the other, a half for near each other, or 0. */
export function closeness(text: string, first: QueryTerm, second: QueryTerm): number {
  const seconds = placesOf(text, second);
  let best = 0;
  for (const a of placesOf(text, first)) {
    for (const b of seconds) {
      const [early, late] = a.index < b.index ? [a, b] : [b, a];
      const between = text.slice(early.index + early[0].length, late.index);
      if (early === a && SIDE_BY_SIDE.test(between)) return 1;
      if (a.index !== b.index && IN_ONE_SENTENCE.test(between)) best = 0.5;
    }
  }
  return best;
}

/** The greatest share of a query that any one sentence of a text holds. */
export const inOneSentence = (text: string, asked: readonly Weighed[]): number =>
  Math.max(
    ...text
      .split('. ')
      .map((sentence) => asked.reduce((sum, { term, weight }) => sum + (term.pattern.test(sentence) ? weight : 0), 0)),
  );
