/** The words of a text in plain lower case, without accents or possessives. "1,000" and "2d6+3" are one word each. */
export const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u00ad\u200b-\u200f]|['’]s\b|['’]|,(?=\d{3}\b)/g, '')
    .match(/\d*d\d+(?:[+−]\d+\b)?|\d+|[a-z\u00df-\u1fff\u3040-\ud7ff]+/g) ?? [];

/** The same for two names that differ only in order, case or a plain ending. */
export const nameKey = (name: string): string =>
  `${wordsOf(name)
    .filter((word) => word !== 'the')
    .map((word) => word.replace(/(s|ing)$/, ''))
    .sort()}`;

const INFLECTION = /(?<=[a-z]{3})(?:ies|ied|(?<=[aeiouy].*)(?:e?ings?|(?<!e)ed)|es|(?<![su])s|e|y)$/;
const DERIVATION = /(?<=[a-z]{4})(?:ation|ion|ment|ness|er|or|al|iv|it|abl|anc|enc|ful)$/;

const undoubled = (stem: string): string => stem.replace(/(?<=.{2})([bdgmnprt])\1$/, '$1');

/** What "dodge", "dodges" and "dodging" share. */
export const stemOf = (word: string): string => undoubled(word.replace(INFLECTION, ''));

/** What "suffocate" and "suffocation" share, or near enough for `relativesOf`. */
const rootOf = (word: string): string => undoubled(stemOf(word.replace(/(?<=.{4})ly$/, '')).replace(DERIVATION, ''));

/** The pattern of a stem, written as one word or two, with its last letter perhaps doubled. */
const spelt = (stem: string): string =>
  `${stem.length > 5 ? [...stem].join('[ -]?').replace(/^(.)\[ -\]\?/, '$1') : stem}${/[bdglmnprt]$/.test(stem) ? `${stem.at(-1)}?` : ''}`;

/** A pattern for the word with any ending that grammar gives it. */
export function inflectionsOf(word: string): string {
  if (/^\d+$/.test(word)) return `${word.replace(/\B(?=(\d{3})+$)/g, ',?')}\\b(?![,.]\\d)`;
  if (/^\d*d\d/.test(word))
    return `${word.replace(/^(1?)d/, (_, one) => (one ? '1?d' : '\\d*d')).replace('+', '\\+')}\\b`;
  if (word.length < 3) return `${word}s?\\b`;
  const stem = stemOf(word);
  // A short stem is too easily another word: "car" is not "care", nor is "can" "cane".
  if (stem.length > 3) return `${spelt(stem)}(?:e|e?s|ed|ings?|y|ie[sd])?\\b`;
  const last = stem.at(-1);
  if (word === stem || word === `${stem}s`)
    return `${stem}(?:s|${last}${/[aeiouy]{2}.$|[wxy]$|[^aeiou]{2}$/.test(stem) ? '?' : ''}(?:ed|ing))?\\b`;
  return `${stem}(?:e?s?|${last}?(?:ed|ing)|y|ie[sd])\\b`;
}

/** A pattern for the words made from the same root, such as "swim" and "swimmer". */
export const relativesOf = (word: string): string =>
  `${spelt(rootOf(word))}(?:e|i|at|it)?(?:e|ed|ing|ion|ment|ness|er|or|al|ive|ity|able|ance|ence|ful|ly|ous|ic|ist)?s?\\b`;

/** Words that carry no subject, such as those that make a question of one. */
export const SMALL_WORDS: ReadonlySet<string> = new Set(
  `a about after again all am an and another any are as at be become been before being but by can cant could did do does doesnt
  doing dont each else explain find for from get gets getting give gives go goes going got had happen happens has have
  he her him his how i if im in into is isnt it its just know let list look many me mean meaning means might much must
  my need needed needs of off on or our per please rule rules shall she should show so some somebody someone something
  take takes taking tell than that the their them then there these they thing things this those to up us use used using
  vs want was we were what whats when where which while who whom whose why will with work works would you your`.split(
    /\s+/,
  ),
);
