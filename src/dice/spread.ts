/** Totals less likely than this count as impossible, which keeps a thousand dice quick and changes no shown figure. */
const NEGLIGIBLE = 1e-18;

/**
 * The chance of each total of some dice, from the lowest total upward. `sides` has one entry for each die.
 * Each die costs one pass over the totals that are not negligible, so n dice cost about n^1.5.
 */
export function spread(sides: readonly number[]): Float64Array {
  const size = sides.reduce((total, each) => total + each - 1, 1);
  let from = new Float64Array(size);
  let to = new Float64Array(size);
  from[0] = 1;
  let last = 0;
  let first = 0;
  for (const die of sides) {
    // Totals of fair dice are symmetrical, so only the rising half is summed: it also loses no precision.
    const middle = (last + die - 1) >> 1;
    for (let at = (last >> 1) + 1; at <= middle; at++) from[at] = at > last - first ? 0 : (from[last - at] as number);
    last += die - 1;
    let window = 0;
    for (let at = first; at <= middle; at++) {
      window += (from[at] as number) - (at - die >= first ? (from[at - die] as number) : 0);
      to[at] = window / die;
    }
    while ((to[first] as number) < NEGLIGIBLE) first++;
    [from, to] = [to, from];
  }
  from.fill(0, 0, first);
  for (let at = 0; at <= last >> 1; at++) from[last - at] = from[at] as number;
  return from;
}
