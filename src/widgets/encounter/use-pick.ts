import type { ChoiceProps, Option } from '../../ui/Choice.tsx';
import { useForm } from '../../ui/use-form.ts';

type Picker<T extends Option<unknown>> = Pick<ChoiceProps<T['id']>, 'options' | 'value' | 'onChange'>;

/** One of a list that changes as the fight goes on: the one chosen while it lasts, or else the first. With the props for its `Select`. */
export function usePick<T extends Option<unknown>>(
  options: readonly T[],
  start?: T['id'],
  scope?: unknown,
): [T | undefined, Picker<T>] {
  const { value: id, onChange } = useForm({ id: start }, scope).bind('id');
  const picked = options.find((each) => each.id === id) ?? options[0];
  return [picked, { options, value: picked?.id, onChange }];
}
