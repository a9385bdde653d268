import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { STANDARD_RULES } from '../../rules/house-rules.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { percent } from '../../text/format.ts';
import { Select } from '../../ui/Select.tsx';
import { Table, type TableProps } from '../../ui/Table.tsx';
import { locationTable } from '../../widgets/hit-location/location-table.ts';
import { Roller } from '../../widgets/roller/Roller.tsx';
import { CRITICAL_TABLE } from '../../widgets/starships/critical-rows.tsx';
import { type RolledTableId, rowOdds, TABLE_ROLLS, type TableRoll } from '../../widgets/table-rolls/table-rolls.ts';
import { MALFUNCTION_TABLE, SCATTER_TABLE } from '../combat/tables.tsx';
import { withColumns } from './with-columns.ts';

const TABLES: Readonly<Record<RolledTableId, TableProps>> = {
  'hit-location-table': withColumns(locationTable(false, STANDARD_RULES), [0, 1, 2]),
  'scatter-table': SCATTER_TABLE,
  'malfunction-table': MALFUNCTION_TABLE,
  'critical-table': CRITICAL_TABLE,
};

/** A chart with each row's chance. A roll lights its row. */
export function RollableChart({ id }: { readonly id: RolledTableId }): JSX.Element {
  const tableRoll: TableRoll = TABLE_ROLLS[id];
  const { title, choice, roll } = tableRoll;
  const table = TABLES[id];
  const rules = useHouseRules();
  const [option, setOption] = useState(choice?.options[0]?.id ?? '');
  const [lit, setLit] = useState<readonly number[]>([]);
  const chanceOf = rowOdds(tableRoll, option, rules);

  return (
    <section class="rollable" aria-label={title}>
      <Table
        {...table}
        columns={[...table.columns, { figures: 'Chance' }]}
        rows={table.rows.map(({ cells }, at) => ({
          lit: lit.includes(at),
          cells: [...cells, <output aria-live="off">{chanceOf(at) > 0 ? percent(chanceOf(at)) : '–'}</output>],
        }))}
      />
      <div class="stack no-print">
        {choice && <Select {...choice} bare value={option} onChange={setOption} />}
        <Roller
          title={title}
          inputs={[option, rules]}
          rule={(dice) => roll(option, rules, dice)}
          describe={({ line }) => line}
          onRoll={({ result }) => setLit([result.row, ...(result.further ?? [])])}
          onClear={() => setLit([])}
        />
      </div>
    </section>
  );
}
