import { Roll } from '../../../ui/Roll.tsx';
import type { TableProps } from '../../../ui/Table.tsx';
import { FIELD_REPAIR, REPAIRS, WORKSHOP_HOURS } from '../rules/bugs.ts';
import { PACES } from '../rules/pace.ts';

export const PACE_TABLE: TableProps = {
  id: 'pace-table',
  caption: 'Craft checks when working part time',
  columns: ['Ranks', 'Checks'],
  rows: PACES.map(({ from, to, name }) => ({ cells: [to ? `${from}–${to}` : `${from} or more`, name] })),
};

const TIMES = {
  combat: 'An attack action',
  field: `${FIELD_REPAIR.minutes} minutes (${FIELD_REPAIR.rounds} rounds)`,
  workshop: (
    <>
      <Roll of={WORKSHOP_HOURS} /> hours
    </>
  ),
};

export const REPAIR_TABLE: TableProps = {
  id: 'repair-table',
  caption: 'Repairing a bug',
  columns: ['Attempt', 'Takes', { figures: 'Base DC' }],
  rows: REPAIRS.map(({ id, name, dc }) => ({ id: `repair-${id}`, cells: [name, TIMES[id], dc] })),
};
