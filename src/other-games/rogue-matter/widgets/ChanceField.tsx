import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readNumber } from '../../../text/read-number.ts';
import { TextField } from '../../../ui/TextField.tsx';
import { BOUNDS } from './bounds.ts';

interface Props {
  readonly label: string;
  readonly value: number | undefined;
  readonly onChange: (chance: number) => void;
}

/** A chance from the lost control table. Unlike a `NumberField`, it can stand empty until the reader supplies one. */
export function ChanceField({ label, value, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; left: number | undefined; problem?: string }>();
  const own = typed?.left === value ? typed : undefined;
  const type = (text: string): void => {
    const reading = readNumber(text, 'The chance', { ...BOUNDS.chance, unit: '%' });
    setTyped(reading.ok ? { text, left: reading.value } : { text, left: value, problem: reading.problem });
    if (reading.ok) onChange(reading.value);
  };
  return (
    <TextField
      broad
      label={label}
      placeholder="The table is lost: type your own"
      value={own?.text ?? String(value ?? '')}
      problem={own?.problem}
      onChange={type}
    />
  );
}
