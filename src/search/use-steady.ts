import { useMemo } from 'preact/hooks';

/**
 * Results that keep their places once `hold` is called, until what is `asked` changes. The text can arrive while the
 * reader is reaching for a result, and must then only fill it in and add others below.
 */
export function useSteady<T extends { readonly key: string }>(
  found: readonly T[],
  asked: string,
): readonly [shown: readonly T[], hold: () => void] {
  const list = useMemo(() => ({ held: false, shown: found }), [asked]);
  list.shown = list.held ? [...new Map([...list.shown, ...found].map((each) => [each.key, each])).values()] : found;
  const hold = (): void => {
    list.held = true;
  };
  return [list.shown, hold];
}
