import type { Plugin } from 'vite';
import { SHARED_BY_ALL } from './chunks.ts';

const TRACKER = /[\\/]EncounterTracker\.tsx$|\?tracker\./;
/** Code that keeps nothing which another island must see. */
const COPIED = /[\\/]src[\\/](?:(?:rules|text|ui|widgets)[\\/].+|saves[\\/].+-schema)\.(tsx?)$/;

/**
 * Gives the encounter tracker its own copy of each module that it uses. It needs a little of nearly every rule page's
 * code, which shared would come as sixty small files, a quarter heavier than the few that hold its copies.
 */
export const ownCopy: Plugin = {
  name: 'own-copy',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  async resolveId(source, importer, options) {
    if (!importer || !TRACKER.test(importer)) return undefined;
    const { id = '' } = (await this.resolve(source, importer, options)) ?? {};
    const [, extension] = COPIED.exec(id) ?? [];
    // The id still ends in its extension, by which other plugins know it.
    return extension && !SHARED_BY_ALL.some(({ test }) => test.test(id)) ? `${id}?tracker.${extension}` : undefined;
  },
};
