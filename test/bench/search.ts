import { percentile, throttle, timeInput } from './phone.ts';

const TYPED = [
  'plasma pistol',
  'how long to heal',
  'wormhol colapse',
  '3d12 - 4',
  'helicraft',
  'what does a space suit cost',
];
const RUNS = 5;

/** From the tap on Search to a result on the screen. */
const firstResult = (page, query) =>
  page.evaluate(async (query) => {
    const shown = async (selector) => {
      while (!document.querySelector(selector)?.checkVisibility()) await new Promise(requestAnimationFrame);
      return document.querySelector(selector);
    };
    const start = performance.now();
    document.querySelector('[data-search-open]').click();
    const field = await shown('input[type=search]');
    field.value = query;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    await shown('[data-search-result]');
    return performance.now() - start;
  }, query);

async function keystrokes(page, queries) {
  await page.goto('/rules/wounds/');
  await firstResult(page, 'stun');
  await page.waitForLoadState('networkidle');
  await throttle(page);
  const times = [];
  for (const query of queries) {
    for (let typed = Math.max(1, query.length - 30); typed <= query.length; typed++) {
      times.push(await timeInput(page.locator('input[type=search]'), query.slice(0, typed)));
    }
  }
  return times;
}

export async function searchTimes(phone) {
  const [first, later] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    await phone.visit(async (page) => {
      await page.goto('/rules/wounds/', { waitUntil: 'networkidle' });
      await throttle(page, { link: true });
      first.push(await firstResult(page, TYPED[run]));
      await page.goto('/setting/navy/', { waitUntil: 'networkidle' });
      later.push(await firstResult(page, TYPED[run + 1]));
    });
  }
  const long = TYPED.slice(0, 2).map((query) => `${query} ${TYPED.join(' ')}`);
  return Object.entries({
    'first search, slow 4G': first,
    'search on a later page': later,
    keystroke: await phone.visit((page) => keystrokes(page, TYPED)),
    'keystroke, query ×10': await phone.visit((page) => keystrokes(page, long)),
  }).map(([measure, times]) => ({
    measure,
    samples: times.length,
    median: percentile(times, 0.5),
    p95: percentile(times, 0.95),
  }));
}
