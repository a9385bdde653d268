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
const DERIVATION = /(?<=[a-z]{4})(?:ation|ion|ment|ness|er|or|al|iv|it|abl|anc|enc|ful|ous|ic|ist|at)$/;

const undoubled = (stem: string): string => stem.replace(/(?<=.{2})([bdglmnprt])\1$/, '$1');

/** What "dodge", "dodges" and "dodging" share. A short stem keeps its vowel, or "care" would be "car" and "army" "arm". */
export function stemOf(word: string): string {
  const stem = word.replace(INFLECTION, '');
  const ending = word.slice(stem.length);
  if (/^(y|ie)/.test(ending)) return stem.length < 5 ? `${stem}y` : stem;
  return /^[ei]/.test(ending) && /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem) ? `${stem}e` : undoubled(stem);
}

/** What "suffocate" and "suffocation" share, or "swim" and "swimmer". */
export const rootOf = (word: string): string =>
  undoubled(stemOf(word.replace(/(?<=.{4})(al)?ly$/, '')).replace(DERIVATION, '')).replace(/(?<=.{4})e$/, '');

/** Words that carry no subject, such as those that make a question of one. */
export const SMALL_WORDS: ReadonlySet<string> = new Set(
  `a about after again all am an and another any are as at be become been before being but by can could did do does
  doing each else explain find for from get gets getting give gives go goes going got had happen happens has have
  he her him his how i if im in into is it its just know let list look many me mean meaning means might much must
  my need needed needs of off on or our per please rule rules shall she should show so some somebody someone something
  take takes taking tell than that the their them then there these they thing things this those to up us use used using
  vs want was we were what whats when where which while who whom whose why will with work works would you your`.split(
    /\s+/,
  ),
);
