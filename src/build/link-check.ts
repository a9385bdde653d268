import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { brokenLinks } from './broken-links.ts';
import { builtFiles } from './built-files.ts';

/** Fails the build on a broken link, anchor or rule reference. List it last, so that it sees every file. */
export function linkCheck(): AstroIntegration {
  let base = '/';
  return {
    name: 'link-check',
    hooks: {
      'astro:config:done': ({ config }) => {
        base = config.base;
      },
      'astro:build:done': ({ dir }) => {
        const problems = brokenLinks(builtFiles(fileURLToPath(dir)), base);
        if (problems.length > 0) throw new Error(`Broken links:\n${problems.join('\n')}`);
      },
    },
  };
}
