import type { FunctionComponent } from 'preact';

export interface TableRollerProps {
  /** Hears which rows the roll picked, by their places in the table. */
  readonly onRows: (rows: readonly number[]) => void;
}

/** The tables that can be rolled in a result, by their ids. */
export const TABLE_ROLLERS: Readonly<Record<string, FunctionComponent<TableRollerProps>>> = {};
