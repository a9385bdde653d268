import { href } from '../ui/href.ts';
import { make } from '../ui/make.ts';

/** Vite wraps each `import()` in this, to fetch what the module imports alongside it. See `build/lean-preload.ts`. */
export function __vitePreload<T>(load: () => Promise<T>, files: readonly string[] = []): Promise<T> {
  for (const file of files) document.head.append(make('link', { rel: 'modulepreload', href: href(`/${file}`) }));
  return load();
}

/** The same where Vite has moved the `import()`'s own handlers into a function that the load resolves to. */
export const __vitePreloadThunk = <T>(load: () => Promise<() => T>, files?: readonly string[]): Promise<T> =>
  __vitePreload(load, files).then((finish) => finish());
