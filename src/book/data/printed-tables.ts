import type { ComponentChildren, FunctionComponent } from 'preact';
import { GEAR } from '../../rules/equipment/gear.ts';
import { STANDARD_RULES } from '../../rules/house-rules.ts';
import type { TableProps } from '../../ui/Table.tsx';
import { locationTable } from '../../widgets/hit-location/location-table.ts';
import { gearTable } from '../equipment/tables.tsx';

/** A cell as plain text. The components that cells hold have no state, so they can simply be called. */
export function textOf(node: ComponentChildren): string {
  if (Array.isArray(node)) return node.map(textOf).join('');
  if (node === null || node === undefined || typeof node === 'boolean') return '';
  if (typeof node !== 'object' || !('props' in node)) return String(node);
  return textOf(typeof node.type === 'function' ? (node.type as FunctionComponent)(node.props) : node.props.children);
}

const isTable = (value: unknown): value is TableProps =>
  value instanceof Object && 'caption' in value && 'rows' in value;

const chapters = import.meta.glob<Record<string, unknown>>('../*/tables.{ts,tsx}', { eager: true });

/** Every table that the book prints, in text. A new one in any chapter's `tables` file joins by itself. */
export const PRINTED_TABLES = [
  ...Object.values(chapters).flatMap(Object.values).filter(isTable),
  ...GEAR.map(({ id }) => gearTable(id)),
  locationTable(false, STANDARD_RULES),
].map(({ id, caption, columns, rows }) => ({
  id,
  caption,
  columns: columns.map((column) => (typeof column === 'string' ? column : column.figures)),
  rows: rows.map(({ cells }) => cells.map(textOf)),
}));
