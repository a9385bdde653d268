import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * False on the server and for an island's first render, which must match the server's HTML. Read storage, the query
 * and shared signals only once this is true.
 */
export function useAwake(): boolean {
  const [awake, setAwake] = useState(false);
  useLayoutEffect(() => setAwake(true), []);
  return awake;
}
