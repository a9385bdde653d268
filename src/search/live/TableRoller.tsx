import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useHouseRules } from '../../state/house-rules.ts';
import { Select } from '../../ui/Select.tsx';
import { Roller } from '../../widgets/roller/Roller.tsx';
import { type RolledTableId, TABLE_ROLLS, type TableRoll } from '../../widgets/table-rolls/table-rolls.ts';

interface Props {
  readonly id: string;
  /** The words of the query, which may settle the choice. */
  readonly marks: RegExp;
  /** Hears which rows the roll picked. */
  readonly onRows: (rows: readonly number[]) => void;
}

export function TableRoller({ id, marks, onRows }: Props): JSX.Element {
  const { title, choice, roll }: TableRoll = TABLE_ROLLS[id as RolledTableId];
  const rules = useHouseRules();
  const [picked, pick] = useState<string>();
  const asked = choice?.options.find(({ name, also = '' }) => `${name.split(' ')[0]} ${also}`.match(marks));
  const option = picked ?? (asked ?? choice?.options[0])?.id ?? '';
  return (
    <>
      {choice && <Select {...choice} value={option} onChange={pick} />}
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
