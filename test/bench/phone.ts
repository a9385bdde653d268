import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/browser.ts';

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/** Serves the build, and opens pages of it on a phone whose CPU is four times slower than this machine's. */
export async function startPhone() {
  const server = spawn(process.execPath, ['src/cli/lazarus.ts', '--port', '0']);
  const [, port] = /localhost:(\d+)/.exec(String(await once(server.stdout, 'data')));
  const browser = await chromium.launch(launchOptions);
  return {
    async visit(use, { slowLink = false } = {}) {
      const context = await browser.newContext({
        baseURL: `http://127.0.0.1:${port}`,
        viewport: { width: 412, height: 823 },
        serviceWorkers: 'block',
      });
      const page = await context.newPage();
      const devtools = await context.newCDPSession(page);
      const throttle = () => devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      if (slowLink) await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
      try {
        return await use(page, { throttle, devtools });
      } finally {
        await context.close();
      }
    },
    async stop() {
      await browser.close();
      server.kill();
    },
  };
}

/** Milliseconds from a tap on a control, or from `text` arriving in it, to the end of the frame that shows the result. */
export const timeInput = (control, text?) =>
  control.evaluate(async (element, text) => {
    const frame = () =>
      new Promise((done) => requestAnimationFrame(() => scheduler.postTask(done, { priority: 'user-blocking' })));
    element.scrollIntoView({ block: 'center' });
    await frame();
    await new Promise((done) => setTimeout(done, 30 + Math.random() * 17));
    const start = performance.now();
    if (text === undefined) element.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));
    else {
      element.value = text;
      for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
    }
    await frame();
    return performance.now() - start;
  }, text);

export function summarise(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  return { inputs: times.length, 'median ms': at(0.5), 'p95 ms': at(0.95) };
}
