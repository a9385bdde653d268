import { useLayoutEffect, useState } from 'preact/hooks';

/** The page's fragment, with its "#". It is empty until the island wakes. */
export function useHash(): string {
  const [hash, setHash] = useState('');
  useLayoutEffect(() => {
    const look = (): void => setHash(location.hash);
    look();
    addEventListener('hashchange', look);
    return () => removeEventListener('hashchange', look);
  }, []);
  return hash;
}

/** Takes the fragment off the address once it has been dealt with, so that a reload does not ask again. */
export function dropHash(): void {
  history.replaceState(history.state, '', location.pathname + location.search);
  dispatchEvent(new Event('hashchange'));
}
