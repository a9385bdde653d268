import type { JSX } from 'preact';
import type { TableRow } from './book.ts';
import { Figures } from './Figures.tsx';
import { Marked } from './Marked.tsx';
import type { Shown } from './rank.ts';
import { WholeTable } from './WholeTable.tsx';
import { nameKey } from './words.ts';

/** A row's cells by their headings, but for blanks and the one that is its title. */
const figuresOf = ({ table, cells }: TableRow, title: string): Record<string, string> =>
  Object.fromEntries(
    cells
      .map((cell, at) => [table.columns[at] ?? '', cell] as const)
      .filter(([, cell]) => /[^–—]/.test(cell) && nameKey(cell) !== nameKey(title)),
  );

/** The answer itself: a row's figures, a rule's gist, a table. */
export const AnswerBody = ({ entry, gist, tables, marks }: Shown & { readonly marks: RegExp }): JSX.Element => (
  <>
    {entry.rows.map((row) => (
      <Figures figures={figuresOf(row, entry.title)} />
    ))}
    {gist.map((text) => (
      <p>
        <Marked text={text} marks={marks} />{' '}
      </p>
    ))}
    {tables.map((table) => (
      <WholeTable key={table.id} table={table} marks={marks} />
    ))}
  </>
);
