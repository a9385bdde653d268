import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { accept, type Reading, refuse } from '../../text/reading.ts';
import { Alert } from '../../ui/Alert.tsx';

export const NOT_LOADED = 'That could not be loaded. Check your connection, then reload the page.';

interface Props<T> {
  readonly load: () => Promise<T>;
  /** It loads again when one of these changes. The last result stands until the next arrives. */
  readonly inputs?: readonly unknown[];
  readonly children: (loaded: T) => ComponentChildren;
}

/** Shows something that takes a moment to fetch or work out. */
export function Loaded<T>({ load, inputs = [], children }: Props<T>): ComponentChildren {
  const [loaded, setLoaded] = useState<Reading<T>>();
  useLayoutEffect(() => {
    let wanted = true;
    void load()
      .then(accept, () => refuse(NOT_LOADED))
      .then((result) => wanted && setLoaded(result));
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded?.ok ? children(loaded.value) : <Alert>{loaded?.problem}</Alert>;
}
