import { figure } from './format.ts';
import { accept, plain, type Reading, refuse } from './reading.ts';

export interface NumberLimits {
  readonly min: number;
  readonly max: number;
  /** Allows fractions. Without it the number must be whole. */
  readonly decimal?: boolean;
  /** The unit that may follow the number, such as "m" or "kph". */
  readonly unit?: string;
}

const LONGEST = 40;
/** Each holds every way to write one unit, in the singular. */
const SPELLINGS = [
  /^m(etre|eter)?$/,
  /^(km|kilomet(re|er))$/,
  /^k(ph|m[/p]?h)$/,
  /^(kg|kilo(gram)?)$/,
  /^t(on(ne)?)?$/,
  /^f(oo|ee)?t$/,
  /^(ly|light[ -]?year)$/,
  /^(cr(ed(it)?)?|[ie]mu)$/,
];

function unitOf(word = ''): RegExp | string {
  const singular = plain(word).replace(/\Bs$/, '');
  return SPELLINGS.find((spelling) => spelling.test(singular)) ?? singular;
}

/** Reads a number as people type it: "1,000", "45 m", "− 4". `name` opens the message if it is refused. */
export function readNumber(text: string, name: string, limits: NumberLimits): Reading<number> {
  const { min, max, decimal, unit } = limits;
  const wanted = `a ${decimal ? '' : 'whole '}number from ${figure(min)} to ${figure(max)}`;
  const parts = text.length > LONGEST ? null : /^([+-]?) *(\.?\d[\d,. ]*)(\D*)$/.exec(plain(text));
  if (!parts) return refuse(`${name} needs ${wanted}.`);

  const [, sign, body = '', word = ''] = parts;
  if (word && unitOf(word) !== unitOf(unit)) return refuse(`${name} needs ${wanted}${unit ? `, in ${unit}` : ''}.`);

  const digits = body.trim();
  if (!decimal && /^[1-9]\d{0,2}\.\d{3}$/.test(digits)) {
    return refuse(`${name}: ${digits} could be a fraction or thousands. Type it without the point.`);
  }
  // Typing on at the end of "2,000" gives "2,0000", and deleting gives "2,00". Neither means 2.
  const thousands =
    /^[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?$/.test(digits) || (!decimal && /^[1-9]\d*(,\d{3,})+$/.test(digits));
  if (!thousands && (decimal ? /^[1-9]\d*,\d{3}/ : /,\d/).test(digits)) {
    return refuse(`${name} needs ${wanted}. Check the comma.`);
  }
  // A comma that cannot be a thousands mark is the decimal key of a continental keypad.
  const value = Number(sign + (thousands ? digits.replace(/[, ]/g, '') : digits.replace(',', '.')));
  const fits = value >= min && value <= max && (decimal || Number.isInteger(value));
  return fits ? accept(value || 0) : refuse(`${name} needs ${wanted}.`);
}
