import { useState } from 'preact/hooks';
import type { ChoiceProps, Option } from '../../ui/Choice.tsx';

type Picker<T extends Option<unknown>> = Pick<ChoiceProps<T['id']>, 'options' | 'value' | 'onChange'>;

/** One of a list that changes as the fight goes on: the one chosen while it lasts, or else the first. With the props for its `Select`. */
export function usePick<T extends Option<unknown>>(options: readonly T[], start?: T['id']): [T | undefined, Picker<T>] {
  const [id, onChange] = useState<T['id'] | undefined>();
  const picked = options.find((each) => each.id === (id ?? start)) ?? options[0];
  return [picked, { options, value: picked?.id, onChange }];
}
