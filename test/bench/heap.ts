import { wakeAll } from '../support/site.ts';

const ROLLS = 1000;

export async function heapAfterRolls(phone) {
  const rows = [];
  for (const address of ['/tools/dice/', '/tools/attack/']) {
    await phone.visit(async (page) => {
      await page.goto(address);
      await wakeAll(page);
      await page.evaluate(async (rolls) => {
        for (let roll = 0; roll < rolls; roll++) {
          document.querySelector('.roller .primary').click();
          await scheduler.yield();
        }
      }, ROLLS);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await devtools.send('Runtime.getHeapUsage');
      rows.push({ page: address, rolls: ROLLS, MB: Number((usedSize / 1e6).toFixed(1)) });
    });
  }
  return rows;
}
