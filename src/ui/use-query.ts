import { useLayoutEffect } from 'preact/hooks';

/** Hands over the page's query once, as the island wakes. */
export function useQuery(read: (query: URLSearchParams) => void): void {
  useLayoutEffect(() => read(new URLSearchParams(location.search)), []);
}
