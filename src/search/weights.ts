import type { AnswerKind } from './answer-index.ts';
import type { Part } from './lines.ts';

// These were fitted together to model-labelled queries, so change one only with the quality spec at hand.

/** What a word is worth in each part of an entry. */
export const WORTH: Readonly<Record<Part, number>> = {
  title: 1,
  alias: 0.59,
  cue: 0.68,
  trail: 0.69,
  figure: 0.6,
  heading: 0.81,
  cell: 0.34,
  paragraph: 0.43,
  ruling: 0.41,
};

/** How much each kind of word tells of what is wanted. */
export const TELLING = { name: 1.03, cue: 1, other: 0.7, lacking: 0.8, facet: 0.82, padding: 0.38, misspelt: 1.28 };

export const BONUS = {
  /** For a word that the entry has in a second part, and for each doubling of its uses. */
  again: 0.078,
  often: 0.16,
  /** By the entry's share of all the word's uses. */
  own: 0.4,
  exactWord: 0.94,
  wholeName: 1.1,
  wholeCue: 1.9,
  /** For each word of a cue after its first, however much else the query says. */
  cueWord: 0.9,
  /** For words that are each in a name or cue that the query nearly says, though not all in the same one. */
  fit: 1.1,
  /** For the best name or cue, and the best paragraph, by how much of the query it holds. */
  oneName: 0.26,
  oneParagraph: 0.33,
  /** For a row that is named, by how much of the query is in its name and the headings of its figures. */
  figure: 3.26,
  /** For a word that others on the entry's page have. */
  page: 0.26,
  close: 0.3,
  hint: 0.81,
  link: 0.026,
};

export const SHARE = {
  /** Of a name's bonus, for an alias or part of a title, and in a question, which wants its fact more than the name. */
  partName: 0.63,
  smallWord: 0.4,
  askedName: 0.96,
  /** Of a hint's bonus, outside the names and headings. */
  hint: 0.77,
  /** Of a cue's bonus in a look-up, which more often wants a name, and of a name's for a word in the trail. */
  soughtCue: 0.68,
  trail: 0.55,
  hintInCue: 0.6,
  /** Of a score, on the pages of a craft that the query does not name, and on those about the site. */
  craft: 0.78,
  aside: 0.96,
};

/** How steeply a score falls with the share of the query that an entry holds, or a cue, and the share of the cue asked. */
export const POWER = { held: 0.955, inCue: 2.17, ofCue: 2.7, rarity: 0.55, focus: 0.14, fit: 1.74 };

/** What each kind of answer is worth to a look-up, and to a question. */
export const KINDS: Readonly<Record<AnswerKind, readonly [lookUp: number, question: number]>> = {
  row: [0.99, 0.8],
  section: [1, 1],
  table: [1.1, 0.9],
  page: [1.01, 0.86],
  term: [0.82, 0.76],
  ruling: [0.69, 0.66],
};
