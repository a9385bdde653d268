import { globSync } from 'node:fs';

/** The address of every built page. */
export const ADDRESSES = globSync('**/index.html', { cwd: 'dist' })
  .map((file) => `/${file.replaceAll('\\', '/').replace('index.html', '')}`)
  .sort();
