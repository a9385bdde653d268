const grouped = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 2 });

/** 1600 as "1,600", with a true minus sign and at most two decimals. */
export const figure = (value: number): string => grouped.format(value || 0).replace('-', '−');

/** A modifier as the book prints it: "+2", "0", "−4". */
export const signed = (value: number): string => (value > 0 ? '+' : '') + figure(value);

/** A probability from 0 to 1 as a percentage to one decimal: "41.7%". */
export const percent = (chance: number): string => `${(Math.round(chance * 1000 + 1e-9) / 10).toFixed(1)}%`;

/** "1 round", "3 rounds". */
export const count = (value: number, one: string, many = `${one}s`): string =>
  `${figure(value)} ${value === 1 ? one : many}`;

/** "fore, aft and upper". */
export const list = (items: readonly string[], joiner: 'and' | 'or' = 'and'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}` : items.join('');

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "+1 to +3", or one figure where the two ends meet. */
export const signedRange = (from: number, to: number): string =>
  from === to ? signed(from) : `${signed(from)} to ${signed(to)}`;
