import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { builtFiles } from './built-files.ts';

/** A short name for one state of the site, the same whenever the same sources are built for the same address. */
export function releaseOf(address: string): string {
  const sources = ['src', 'content', 'public'].map((folder) => [...builtFiles(folder)].sort());
  const settings = ['astro.config.mjs', 'package-lock.json'].map((file) => readFileSync(file, 'utf8'));
  return createHash('sha256')
    .update(JSON.stringify([address, sources, settings]))
    .digest('hex')
    .slice(0, 10);
}
