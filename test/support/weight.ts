import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { nextPaint } from './site.ts';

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
    // A widget that has just woken may fetch more once the page is idle.
    await nextPaint(page);
    await page.evaluate(() => new Promise((done) => requestIdleCallback(() => done())));
    await nextPaint(page);
    return [...fetched].reduce((total, file) => total + gzippedSize(file), 0) / 1000;
  };
}

/** In gzipped kB. The first view of a rule page is half that of the lighter of Starlight and VitePress. */
export function budgetOf(address) {
  const tool = /^\/(tools|library|start|search|reference\/charts)\//.test(address);
  return { firstView: address.startsWith('/rules/') ? 26 : Number.POSITIVE_INFINITY, awake: tool ? 80 : 60 };
}
