import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, layoutShift, nextPaint, test } from '../support/site.ts';

const PIECES = 40;

for (const [address, width] of [
  ['/rules/starship-weapons/', 360],
  ['/reference/equipment/', 1440],
  ['/tools/dice/', 360],
]) {
  test(`${address} does not shift as it arrives in pieces, at ${width} px`, async ({ page }) => {
    const html = readFileSync(`dist${address}index.html`);
    const files = sirv('dist');
    const { promise: asked, resolve: answerWith } = Promise.withResolvers();
    const server = createServer((request, response) =>
      request.url === address ? answerWith(response) : files(request, response),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await page.setViewportSize({ width, height: 900 });

    const opening = page.goto(`http://127.0.0.1:${server.address().port}${address}`, { waitUntil: 'commit' });
    const response = (await asked).writeHead(200, { 'Content-Type': 'text/html' });
    const body = html.indexOf('<header');
    response.write(html.subarray(0, body));
    await opening;
    const size = Math.ceil((html.length - body) / PIECES);
    for (let at = body; at < html.length; at += size) {
      response.write(html.subarray(at, at + size));
      await nextPaint(page);
    }
    response.end();

    await expect(page.locator('.colophon')).toBeVisible();
    expect(await layoutShift(page)).toBe(0);
    await page.close();
    server.close().closeAllConnections();
  });
}
