import type { JSX } from 'preact';
import type { TextTable } from './answer-index.ts';
import type { Entry } from './book.ts';
import { Figures } from './Figures.tsx';
import { Marked } from './Marked.tsx';
import { gistOf, type Match } from './rank.ts';
import { WholeTable } from './WholeTable.tsx';

interface Props {
  readonly match: Match;
  readonly marks: RegExp;
  /** The tables to show whole. */
  readonly tables: readonly TextTable[];
}

/** The cells of an entry's rows by their headings, but for blanks and the one that is its title. */
const figuresOf = ({ rows, title }: Entry): Record<string, string> =>
  Object.fromEntries(
    rows
      .flatMap(({ table, cells }) => cells.map((cell, at) => [table.columns[at] ?? '', cell] as const))
      .filter(([, cell]) => /[^–—]/.test(cell) && cell.toLowerCase() !== title.toLowerCase()),
  );

/** The answer itself: a row's figures, a rule's gist, a table. */
export const AnswerBody = ({ match, marks, tables }: Props): JSX.Element => (
  <>
    {match.entry.rows.length > 0 && <Figures figures={figuresOf(match.entry)} />}
    {gistOf(match).map((text) => (
      <p>
        <Marked text={text} marks={marks} />{' '}
      </p>
    ))}
    {tables.map((table) => (
      <WholeTable key={table.id} table={table} marks={marks} />
    ))}
  </>
);
