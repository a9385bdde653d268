import { type Envelope, isOtherGame } from '../../saves/envelope.ts';
import { href } from '../../ui/href.ts';

/** Where the library lists a kind of record, and what it calls one. */
export interface Shelf {
  readonly id: string;
  readonly name: string;
  readonly noun: string;
  /** The page that edits it. */
  readonly tool?: string;
  /** What an empty shelf says. */
  readonly empty?: string;
  /** A path 32 units square. */
  readonly glyph: string;
}

const OTHER_GAMES: Shelf = {
  id: 'other-games',
  name: 'Other games',
  noun: 'record',
  glyph: 'M7 4h13l5 5v19H7zM11 13h10M11 18h10M11 23h6',
};

export const SHELVES: readonly Shelf[] = [
  {
    id: 'character',
    name: 'Characters',
    noun: 'character',
    tool: '/tools/character/',
    empty: 'None yet. A character is saved here from the first change that you make.',
    glyph: 'M11 4h10l3 4v8l-4 4h-8l-4-4V8zM12 9h8v5h-8zM3 29l2-5 7-4M29 29l-2-5-7-4',
  },
  {
    id: 'starship',
    name: 'Ships',
    noun: 'ship',
    tool: '/tools/starship/',
    empty: 'None yet. Design one, or start from a stock ship.',
    glyph: 'M16 10h9l5 4v4l-5 4h-9zM16 15H8v2h8M2 10l6 2v8l-6 2zM24 14v4',
  },
  {
    id: 'encounter',
    name: 'Encounters',
    noun: 'encounter',
    tool: '/tools/encounter/',
    empty: 'None yet. A fight is kept here round by round, so you can stop at any point.',
    glyph: 'M16 6a10 10 0 1 0 .1 0M16 2v9M16 21v9M2 16h9M21 16h9',
  },
  OTHER_GAMES,
];

export const shelfOf = (kind: string): Shelf => SHELVES.find(({ id }) => id === kind) ?? OTHER_GAMES;

export function titleOf(kind: string, name: string): string {
  const thing = isOtherGame(kind) ? kind.replace(/.*\//, '').replaceAll('-', ' ') : shelfOf(kind).noun;
  return name.trim() || `Unnamed ${thing}`;
}

/** The address that opens a record in its tool. */
export function toolLink({ kind, id }: Envelope): string {
  const page = shelfOf(kind).tool ?? `/other-games/${kind.split('/', 2).join('/')}/`;
  return `${href(page)}#open=${id}`;
}

export const SHEET = '#sheet=';

/** The fragment that shows one of the reader's own records as a read-only sheet. */
export const sheetLink = ({ kind, id }: Envelope): string => `${SHEET}${kind}:${id}`;
