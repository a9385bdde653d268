/** Rewrites that turn an American spelling into the book's. */
const AMERICAN: readonly (readonly [RegExp, string])[] = [
  [/(?<=..)or(?=$|s$|ed|ing|y$|ite|hood)/, 'our'],
  [/(?<=[tb])er(?=s?$)/, 're'],
  [/(?<=[iy])z(?=e|ing|ation)/, 's'],
  [/ense(?=s?$)/, 'ence'],
  [/(?<=e)l(?=ed|ing|er)/, 'll'],
  [/(eu|ue)ver(?=[ei])/, 'oeuvr'],
  [/(eu|ue)ver/, 'oeuvre'],
  [/og(?=s?$)/, 'ogue'],
  [/ialty/, 'iality'],
];

export const britishSpellings = (word: string): string[] =>
  AMERICAN.filter(([ending]) => ending.test(word)).map(([ending, british]) => word.replace(ending, british));

/** Letters that stand for the same sound, so that spelling by ear costs little. */
const byEar = (word: string): string =>
  word
    .replaceAll('ph', 'f')
    .replace(/s?c(?=[eiy])|z/g, 's')
    .replace(/ck?|q/g, 'k')
    .replace(/[ts](?=ion)/g, 'sh')
    .replace(/(?<=.)[aeiouy]+/g, '')
    .replace(/(.)\1/g, '$1');

const KEYBOARD = 'qwertyuiop asdfghjkl  zxcvbnm';
const ROW = 11;

/** How far a word is from one that differs by a single slip. A finger seldom lands far from the key that it wanted. */
function oneSlip(a: string, b: string): number {
  if (a.length !== b.length) return 1;
  const [typed = '', swapped] = [...a].filter((letter, at) => letter !== b[at]);
  const wanted = [...b].find((letter, at) => letter !== a[at]) ?? '';
  const apart = Math.abs(KEYBOARD.indexOf(typed) - KEYBOARD.indexOf(wanted));
  return swapped ? 0.5 : [1, ROW - 1, ROW].includes(apart) ? 1 : 1.5;
}

/** The fewest letters added, dropped, changed or swapped with a neighbour that make one word the other. */
export function slipsBetween(a: string, b: string): number {
  let earlier: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = (previous[j - 1] ?? 0) + Number(a[i - 1] !== b[j - 1]);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (earlier[j - 2] ?? 0) + 1 : changed;
      row[j] = Math.min(changed, swapped, (previous[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1);
    }
    [earlier, previous] = [previous, row];
  }
  return previous[b.length] ?? 0;
}

/** A bit for each letter that a word has. */
function lettersOf(word: string): number {
  let letters = 0;
  for (let at = 0; at < word.length; at++) letters |= 1 << word.charCodeAt(at);
  return letters;
}

/** Whether so many of these bits are set, or fewer. */
const atMost = (most: number, bits: number): boolean => !bits || (most >= 1 && atMost(most - 1, bits & (bits - 1)));

/**
 * The word of the book that a misspelt or half-typed one was meant to be. A word of the running text must be nearer
 * than a name, or "poison", which the book lacks, would find "prison". Of equals, the first wins.
 */
export function correct(word: string, named: ReadonlySet<string>, others: readonly string[]): string | undefined {
  if (!/^[a-z]{4,20}$/.test(word)) return;
  const withSilent = word.replace(/^n/, 'kn').replace(/^r/, 'wr');
  if (withSilent !== word && named.has(withSilent)) return withSilent;
  const letters = lettersOf(word);
  const leeway = Math.min(2, word.length / 3);
  const heard = byEar(word);
  let best = {
    word: undefined as string | undefined,
    cost: word.length < 5 ? 0.85 : word.length < 7 ? 1.15 : word.length < 8 ? 1.65 : 2.15,
  };
  for (const other of [...named, ...others]) {
    if (other.length < word.length - 2 || !atMost(leeway, letters & ~lettersOf(other))) continue;
    const half = other.length > word.length && word.length > 4 && named.has(other);
    if (!half && other.length > word.length + 2) continue;
    if (!atMost(leeway, lettersOf(other.slice(0, word.length)) & ~letters)) continue;
    const whole = slipsBetween(word, other);
    const slips = Math.min(
      whole === 1 ? oneSlip(word, other) : whole,
      whole <= word.length / 2 && word.length > 4 && heard === byEar(other) ? whole * 0.55 : Number.POSITIVE_INFINITY,
      half
        ? Math.min(...[0, 1].map((more) => slipsBetween(word, other.slice(0, word.length + more)))) * 1.4
        : Number.POSITIVE_INFINITY,
    );
    const cost = slips + (named.has(other) ? -0.3 : 0.5) + (other[0] === word[0] ? 0 : 0.3);
    if (cost < best.cost) best = { word: other, cost };
  }
  return best.word;
}
