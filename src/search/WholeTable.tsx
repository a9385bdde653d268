import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Table } from '../ui/Table.tsx';
import type { TextTable } from './answer-index.ts';
import { TABLE_ROLLERS } from './live/table-rollers.ts';
import { Marked } from './Marked.tsx';

const FIGURE = /^[^a-z]*(?:\b[a-z]{1,3}\b[^a-z]*)?$/i;

/** A table of the book, under its roll button if it has one. */
export function WholeTable({ table, marks }: { readonly table: TextTable; readonly marks: RegExp }): JSX.Element {
  const { id, caption, columns, rows } = table;
  const [lit, setLit] = useState<readonly number[]>([]);
  const { Roller, tall } = TABLE_ROLLERS[id] ?? {};
  const holdsFigures = (at: number): boolean => at > 0 && rows.every((row) => FIGURE.test(row[at] ?? ''));
  return (
    <>
      {Roller && (
        <div class={tall ? 'live tall' : 'live'}>
          <Roller onRows={setLit} />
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
