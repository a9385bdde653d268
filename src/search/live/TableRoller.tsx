import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useHouseRules } from '../../state/house-rules.ts';
import { Select } from '../../ui/Select.tsx';
import { Roller } from '../../widgets/roller/Roller.tsx';
import { type RolledTableId, TABLE_ROLLS, type TableRoll } from '../../widgets/table-rolls/table-rolls.ts';

interface Props {
  readonly id: string;
  /** Hears which rows the roll picked. */
  readonly onRows: (rows: readonly number[]) => void;
}

export function TableRoller({ id, onRows }: Props): JSX.Element {
  const { title, choice, roll }: TableRoll = TABLE_ROLLS[id as RolledTableId];
  const rules = useHouseRules();
  const [option, setOption] = useState(choice?.options[0]?.id ?? '');
  return (
    <>
      {choice && <Select {...choice} value={option} onChange={setOption} />}
      <Roller
        title={title}
        inputs={[option, rules]}
        rule={(dice) => roll(option, rules, dice)}
        describe={({ line }) => line}
        onRoll={({ result }) => onRows([result.row, ...(result.further ?? [])])}
        onClear={() => onRows([])}
      />
    </>
  );
}
