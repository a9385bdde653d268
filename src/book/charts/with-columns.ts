import type { TableProps } from '../../ui/Table.tsx';

/** A table cut down to the columns at these places. */
export function withColumns(table: TableProps, places: readonly number[]): TableProps {
  const kept = (_: unknown, at: number): boolean => places.includes(at);
  return {
    ...table,
    columns: table.columns.filter(kept),
    rows: table.rows.map((row) => ({ ...row, cells: row.cells.filter(kept) })),
  };
}
