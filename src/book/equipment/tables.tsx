import { FARES, LIVING_COSTS } from '../../rules/equipment/fares.ts';
import { GEAR, type Shelf } from '../../rules/equipment/gear.ts';
import { count, figure } from '../../text/format.ts';
import type { TableProps } from '../../ui/Table.tsx';

export function gearTable(shelf: string): TableProps {
  const { name, items } = GEAR.find(({ id }) => id === shelf) as Shelf;
  return {
    id: `${shelf}-table`,
    caption: name,
    columns: ['Item', 'What it does', { figures: 'Credits' }],
    rows: items.map((item) => ({ id: item.id, cells: [item.name, item.note, figure(item.price)] })),
  };
}

export const LIVING_TABLE: TableProps = {
  id: 'living-table',
  caption: 'Food and lodging',
  columns: ['Purchase', { figures: 'Credits' }],
  rows: LIVING_COSTS.map(({ id, name, from, to }) => ({ id, cells: [name, from === to ? from : `${from} to ${to}`] })),
};

export const FARE_TABLE: TableProps = {
  id: 'fare-table',
  caption: 'Fares',
  columns: ['Journey', 'For every', { figures: 'Credits' }],
  rows: FARES.map(({ id, name, price, per, unit }) => ({
    id: `fare-${id}`,
    cells: [name, unit === 'km' ? `${per} km` : `${count(per, unit)} in transit`, price],
  })),
};
