import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { type ImportGraph, loadedWith } from './import-graph.ts';

const HELPER = fileURLToPath(new URL('../site/preload-helper.ts', import.meta.url));

/**
 * Makes `import()` preload only files that may be missing. Vite would list all that the module needs, and its helper,
 * which also loads stylesheets, adds a kilobyte to every page and slows the tap that opens a fold.
 */
export function leanPreload(): Plugin {
  let graph: ImportGraph = {};
  const resolveDependencies = (file: string, needed: string[], { hostId }: { hostId: string }): string[] => {
    const loaded = loadedWith(hostId, graph);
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
      graph = bundle as ImportGraph;
    },
  };
}
