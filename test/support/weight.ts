import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

export const gzippedSize = (file) => gzipSync(readFileSync(`dist/${file}`)).length;

/** Starts listing what a page fetches. The function that it returns gives the total so far, in gzipped kB. */
export function weigh(page) {
  const fetched = new Set(['/icon.svg']);
  page.on('request', (request) => {
    const { protocol, pathname } = new URL(request.url());
    if (protocol === 'http:') fetched.add(pathname.replace(/\/$/, '/index.html'));
  });
  return async () => {
    await page.waitForLoadState('networkidle');
    return [...fetched].reduce((total, file) => total + gzippedSize(file), 0) / 1000;
  };
}

/** In gzipped kB. The first view of a rule page is half that of the lighter of Starlight and VitePress. */
export function budgetOf(address) {
  const tool = /^\/(tools|library|start|search|reference\/charts)\//.test(address);
  return { firstView: address.startsWith('/rules/') ? 26 : Number.POSITIVE_INFINITY, awake: tool ? 80 : 60 };
}
