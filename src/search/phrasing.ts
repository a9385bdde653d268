import type { Spot } from './hits.ts';

/** Nothing, or small words, or the other choices of a cue. */
const SIDE_BY_SIDE = /^(\/[a-z/]+)?[ ”-]+((of|an?|the|to) )*([a-z/]+\/)?$/;
const NEAR = 50;

/** How closely an entry puts two terms: 1 for one straight after the other, a half for near each other, or 0. */
export function closeness(firsts: readonly Spot[], seconds: readonly Spot[], text: string): number {
  let best = 0;
  for (const a of firsts) {
    for (const b of seconds) {
      if (a.line !== b.line || a.start === b.start || Math.abs(a.start - b.start) > NEAR) continue;
      const between = text.slice(Math.min(a.end, b.end), Math.max(a.start, b.start));
      if (a.start < b.start && SIDE_BY_SIDE.test(between)) return 1;
      if (!/[.|]/.test(between)) best = 0.5;
    }
  }
  return best;
}
