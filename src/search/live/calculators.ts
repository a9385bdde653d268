import type { FunctionComponent } from 'preact';
import { lazy } from '../../ui/lazy.tsx';
import type { Listing } from '../Result.tsx';

/** A result that is worked out from the query. Its code is fetched when one is asked for. */
export interface Calculation extends Listing {
  readonly input: string;
  /** The words to look up below it. */
  readonly words: string;
  readonly Answer: FunctionComponent<{ readonly input: string }>;
}

const DiceAnswer = lazy(async () => (await import('./DiceAnswer.tsx')).DiceAnswer);
const HullAnswer = lazy(async () => (await import('./HullAnswer.tsx')).HullAnswer);

/** Only enough to tell that dice are meant: the notation's own parser reads them, or says what is wrong. */
const DICE = /^(?:roll )?([\d\s,+-]*d\s*[\d%][\d\s,d%+-]*?)[\s+-]*$/;
const LENGTH = /(\d[\d,.]*)[ -]?(m\b|met(?:re|er)s?\b)?/;
const SHIP = /\b(?:(?:star|space)?ship|hull|vessel|freighter|trader)s?\b/;

function dice(query: string): Calculation | undefined {
  const input = DICE.exec(query)?.[1]?.replaceAll(' ', '').toUpperCase().replaceAll('-', '−');
  if (!input) return;
  const address = `/tools/dice/?roll=${encodeURIComponent(input)}`;
  return { title: `Roll ${input}`, address, trail: ['Dice roller'], input, words: input, Answer: DiceAnswer };
}

function hull(query: string): Calculation | undefined {
  const [length, input = '', unit] = LENGTH.exec(query) ?? [];
  const rest = query.replace(length ?? '', ' ');
  if (!length || !SHIP.test(rest) || (!unit && /[a-z]/.test(rest.replace(SHIP, '')))) return;
  const address = `/tools/starship/?length=${input}`;
  return {
    title: `Starship of ${input} m`,
    address,
    trail: ['Starship designer'],
    input,
    words: 'starship design',
    Answer: HullAnswer,
  };
}

export function calculationFor(query: string, games: ReadonlyMap<string, string>): Calculation | undefined {
  const plain = query
    .slice(0, 220)
    .normalize('NFKC')
    .replace(/[‐-―−]/g, '-')
    .trim()
    .toLowerCase();
  return dice(plain) ?? (games.has('lazarus') ? hull(plain) : undefined);
}
