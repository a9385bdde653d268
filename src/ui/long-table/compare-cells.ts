const words = new Intl.Collator('en-GB', { numeric: true });

/** Text without its case or thousands marks. `plain` would do more, but brings the widgets' whole bundle with it. */
export const bare = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/(?<=\d),(?=\d)/g, '');

/** The numbers in a cell that is a figure, such as "−4", "1,600 cr", "up to 75" or "2D6+8". Words and "½ ST" give none. */
function numbersIn(cell: string): number[] {
  if (!/^(up to )?[+-]?\d/.test(cell)) return [];
  const digits = cell.replace(/^(\d+d\d+)$/, '$1+0');
  // A dash between two numbers is a span, unless the first is a die's sides.
  const numbers = digits.match(/(?:(?<!\d)-|(?<=d\d+)-)?\d+(?:\.\d+)?/g) ?? [];
  return numbers.map((number) => Number(number) * (cell.includes('million') ? 1e6 : 1));
}

/** Orders cells: figures by value, then words, and blanks last whichever way the rest run. */
export function compareCells(first: string, second: string, direction: 1 | -1): number {
  const [a, b] = [bare(first), bare(second)];
  const [left, right] = [numbersIn(a), numbersIn(b)];
  const rank = (cell: string, numbers: number[]): number => (numbers.length > 0 ? 0 : /^-?$/.test(cell) ? 2 : 1);
  const byValue = left.map((number, at) => number - (right[at] ?? number)).find(Boolean);
  return rank(a, left) - rank(b, right) || direction * (byValue ?? words.compare(a, b));
}
