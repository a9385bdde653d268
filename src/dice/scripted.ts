import { type Played, play, type Rule, type Wanted } from './dice.ts';

class OutOfFaces extends Error {
  readonly wanted: Wanted;
  constructor(wanted: Wanted) {
    super(`No face left for “${wanted.label}”`);
    this.wanted = wanted;
  }
}

/** Runs a rule on exactly these faces. Throws if one is missing, left over or not on its die. */
export function replay<T>(rule: Rule<T>, faces: readonly number[]): Played<T> {
  let used = 0;
  const played = play(rule, (wanted) => {
    const drawn = faces.slice(used, used + wanted.count);
    const wrong = drawn.find((face) => !Number.isInteger(face) || face < 1 || face > wanted.sides);
    if (wrong !== undefined) throw new RangeError(`A D${wanted.sides} cannot show ${wrong} (“${wanted.label}”)`);
    if (drawn.length < wanted.count) throw new OutOfFaces({ ...wanted, count: wanted.count - drawn.length });
    used += wanted.count;
    return drawn;
  });
  if (used < faces.length) throw new RangeError(`The rule used ${used} of the ${faces.length} faces given`);
  return played;
}

/** Runs a rule as far as the faces go: the result, or the dice that it needs next. Serves real dice at the table. */
export function advance<T>(rule: Rule<T>, faces: readonly number[]): Played<T> | { readonly wanted: Wanted } {
  try {
    return replay(rule, faces);
  } catch (error) {
    if (error instanceof OutOfFaces) return { wanted: error.wanted };
    throw error;
  }
}
