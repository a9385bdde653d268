import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lazy } from '../ui/lazy.tsx';
import { Table } from '../ui/Table.tsx';
import type { TextTable } from './answer-index.ts';
import { Marked } from './Marked.tsx';

const TableRoller = lazy(async () => (await import('./live/TableRoller.tsx')).TableRoller);

const FIGURE = /^[^a-z]*(?:\b[a-z]{1,3}\b[^a-z]*)?$/i;

/** A table of the book, under its roll button if it has one. */
export function WholeTable({ table, marks }: { readonly table: TextTable; readonly marks: RegExp }): JSX.Element {
  const { id, caption, columns, rows, roll } = table;
  const [lit, setLit] = useState<readonly number[]>([]);
  // The roller's code is not asked for until the table has been painted.
  const [painted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  const holdsFigures = (at: number): boolean => at > 0 && rows.every((row) => FIGURE.test(row[at] ?? ''));
  return (
    <>
      {roll && (
        <div class={roll === 'with-choice' ? 'live tall' : 'live'}>
          {painted && <TableRoller id={id} marks={marks} onRows={setLit} />}
        </div>
      )}
      <Table
        caption={caption}
        columns={columns.map((column, at) => (holdsFigures(at) ? { figures: column } : column))}
        rows={rows.map((cells, at) => ({
          lit: lit.includes(at),
          cells: cells.map((cell) => <Marked text={cell} marks={marks} />),
        }))}
      />
    </>
  );
}
