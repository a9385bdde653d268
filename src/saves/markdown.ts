const MARKS = /[\\`*_[\]<>|~#&@]/g;
/** What would open a list or underline a heading, at the start of a line. */
const OPENING = /^(\d*)([-+=]|(?<=\d)[.)])/;

/** A reader's words for use in Markdown, on one line. They stay words: no emphasis, tag, heading or table cell comes of them. */
export const literal = (text: string): string =>
  text.replace(/\s+/g, ' ').trim().replace(MARKS, '\\$&').replace(OPENING, '$1\\$2');

/** The same for longer text, with each of its lines as a paragraph. */
export const literalLines = (text: string): string => text.split('\n').map(literal).filter(Boolean).join('\n\n');

/** The blocks that are there, with a blank line between each and the next. */
export const joinBlocks = (blocks: readonly (string | false)[]): string => `${blocks.filter(Boolean).join('\n\n')}\n`;
