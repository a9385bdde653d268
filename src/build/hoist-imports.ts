import { basename } from 'node:path/posix';
import type { Plugin } from 'vite';
import { loadedWith } from './import-graph.ts';

/** The page script has come already, and Preact comes with Astro's renderer. */
const GIVEN = /\/(Shell|preact)\./;

/**
 * Makes each island's script name every file that it needs, so that they are all fetched together. A browser would
 * otherwise find them a round trip at a time. Rolldown lacks Rollup's `hoistTransitiveImports`.
 */
export const hoistImports: Plugin = {
  name: 'hoist-imports',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  renderChunk(code, { isEntry, fileName, imports }, _options, { chunks }) {
    if (!isEntry) return undefined;
    const known = [fileName, ...imports];
    const indirect = [...loadedWith(fileName, chunks)].filter((file) => !known.includes(file) && !GIVEN.test(file));
    return code + indirect.map((file) => `\nimport "./${basename(file)}";`).join('');
  },
};
