import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/browser.ts';

/** Serves the build, and opens pages of it on a phone-sized screen. */
export async function startPhone() {
  const server = spawn(process.execPath, ['src/cli/lazarus.ts', '--port', '0']);
  const [, port] = /localhost:(\d+)/.exec(String(await once(server.stdout, 'data')));
  const browser = await chromium.launch(launchOptions);
  return {
    /** Hands `use` a page with empty storage and cache. */
    async visit(use) {
      const context = await browser.newContext({
        baseURL: `http://127.0.0.1:${port}`,
        viewport: { width: 412, height: 823 },
        serviceWorkers: 'block',
      });
      try {
        return await use(await context.newPage());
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

/** Each visit is a fresh page, so the cold first use of a control keeps its share however many there are. */
export const VISITS = Number(process.env.VISITS ?? 3);
const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);

/** Makes the CPU slower, and the link slow 4G if asked. */
export async function throttle(page, { link = false } = {}) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  if (!link) return;
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 90_000,
  });
}

/** Milliseconds from a tap on a control, or from `text` arriving in it, to the end of the next frame. */
export const timeInput = (control, text?) =>
  control.evaluate(async (element, text) => {
    const frame = () =>
      new Promise((done) => requestAnimationFrame(() => scheduler.postTask(done, { priority: 'user-blocking' })));
    element.scrollIntoView({ block: 'center' });
    element.focus({ preventScroll: true });
    await frame();
    // Start at any point between two frames, as a finger does.
    await new Promise((done) => setTimeout(done, 40 + Math.random() * 17));
    const start = performance.now();
    if (text === undefined) element.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));
    else {
      element.value = text;
      for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
    }
    await frame();
    return performance.now() - start;
  }, text);

export function percentile(times, share) {
  return Math.round(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]);
}
