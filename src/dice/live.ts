import { type Played, play, type Rule } from './dice.ts';

function fairFace(sides: number): number {
  // Values past the last whole multiple of `sides` would favour the low faces.
  const limit = 2 ** 32 - (2 ** 32 % sides);
  const word = new Uint32Array(1);
  for (;;) {
    const value = crypto.getRandomValues(word)[0] ?? limit;
    if (value < limit) return (value % sides) + 1;
  }
}

/** Rolls a rule with fair dice. */
export const rollLive = <T>(rule: Rule<T>): Played<T> =>
  play(rule, ({ count, sides }) => Array.from({ length: count }, () => fairFace(sides)));
