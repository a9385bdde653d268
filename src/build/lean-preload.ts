import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const HELPER = fileURLToPath(new URL('../site/preload-helper.ts', import.meta.url));

/**
 * Makes `import()` preload only files that may be missing. Vite would list all that the module needs, and its helper,
 * which also loads stylesheets, adds a kilobyte to every page and slows the tap that opens a fold.
 */
export function leanPreload(): Plugin {
  const imports = new Map<string, readonly string[]>();
  const loadedWith = (file: string): Set<string> => {
    const loaded = new Set([file]);
    for (const each of loaded) for (const next of imports.get(each) ?? []) loaded.add(next);
    return loaded;
  };
  const resolveDependencies = (file: string, needed: string[], { hostId }: { hostId: string }): string[] => {
    const loaded = loadedWith(hostId);
    return needed.filter((each) => each !== file && !loaded.has(each));
  };
  return {
    name: 'lean-preload',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    config: () => ({ environments: { client: { build: { modulePreload: { resolveDependencies } } } } }),
    resolveId: (source) => (source === '\0vite/preload-helper.js' ? HELPER : undefined),
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) if (file.type === 'chunk') imports.set(file.fileName, file.imports);
    },
  };
}
