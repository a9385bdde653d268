import { play } from '../../src/dice/dice.ts';
import { replay } from '../../src/dice/scripted.ts';

/** The result of a rule on exactly these faces. */
export const withFaces = (rule, ...faces) => replay(rule, faces).result;

/** A repeatable stream of faces, for `play`. */
export function seededDraw(seed) {
  let state = seed >>> 0;
  const next = () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  return ({ count, sides }) => Array.from({ length: count }, () => Math.floor(next() * sides) + 1);
}

export const withSeed = (rule, seed) => play(rule, seededDraw(seed)).result;

/** The same rule with every sum rolled die by die, so that `odds` walks each set of faces. */
export const dieByDie = (rule) => (dice) =>
  rule({
    roll: dice.roll,
    sum: (count, sides, label) =>
      Array.from({ length: count }, () => dice.roll(sides, label)).reduce((a, b) => a + b, 0),
  });
