import { type Term, writeWorking } from '../dice/working.ts';

/** "5 (7 skill − 2 running)": in a sentence the answer reads best first. A sign never parts from its number. */
export function writeTotal(terms: readonly Term[]): string {
  const [sum = '', total] = writeWorking(terms).split(' = ');
  return `${total} (${sum.replace(/(?<=[+−]) /g, '\u00a0')})`;
}
