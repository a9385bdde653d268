import type { JSX } from 'preact';
import { DIFFICULTIES, difficulty, difficultyOf } from '../../rules/core/difficulty.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import type { Bound } from '../../ui/use-form.ts';

/** A difficulty by its name or by its exact modifier: two controls for a `.fields` grid, over one value. */
export const DifficultyField = ({ value, onChange }: Bound<number>): JSX.Element => (
  <>
    <Select
      label="Difficulty"
      options={DIFFICULTIES}
      value={difficultyOf(value).id}
      onChange={(id) => onChange(difficulty(id).usual)}
    />
    <NumberField label="Modifier" min={-30} max={30} modifier value={value} onChange={onChange} />
  </>
);
