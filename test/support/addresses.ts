import { globSync, readFileSync } from 'node:fs';

/** The address of every built page. */
export const ADDRESSES = globSync('**/index.html', { cwd: 'dist' })
  .map((file) => `/${file.replaceAll('\\', '/').replace('index.html', '')}`)
  .sort();

/** The built pages whose HTML holds this text. */
export const addressesWith = (text) =>
  ADDRESSES.filter((address) => readFileSync(`dist${address}index.html`, 'utf8').includes(text));
