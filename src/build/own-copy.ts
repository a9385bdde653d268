import { parse } from 'node:path';
import type { Plugin } from 'vite';
import { OWNERS, SHARED_BY_ALL } from './chunks.ts';

/** Code that keeps nothing which another island must see. What they share belongs in `state`. */
const COPIED = /[\\/]src[\\/](?:(?:dice|rules|text|ui|widgets)[\\/].+|saves[\\/].+-schema)\.(tsx?)$/;

const ownerOf = (id: string): string | undefined =>
  /\?copy=(\w+)/.exec(id)?.[1] ?? Object.entries(OWNERS).find(([, islands]) => islands.includes(parse(id).name))?.[0];

/**
 * Gives each of the heaviest islands its own copy of the modules that it uses. Shared, they would come as dozens of
 * small files with parts that it never calls, a quarter heavier than the one that holds its copies.
 */
export const ownCopy: Plugin = {
  name: 'own-copy',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  // An owner may hold outright a module that other pages fetch on demand.
  onLog: (_level, { code, message }) => !(code === 'INEFFECTIVE_DYNAMIC_IMPORT' && message.includes('?copy=')),
  async resolveId(source, importer, options) {
    const owner = importer && ownerOf(importer);
    if (!owner) return undefined;
    const { id = '' } = (await this.resolve(source, importer, options)) ?? {};
    const [, extension] = COPIED.exec(id) ?? [];
    // The id still ends in its extension, by which other plugins know it.
    return extension && !SHARED_BY_ALL.some(({ test }) => test.test(id))
      ? `${id}?copy=${owner}.${extension}`
      : undefined;
  },
};
