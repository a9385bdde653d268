import { ADDRESSES } from '../support/addresses.ts';
import { seededDraw } from '../support/dice.ts';
import { stock } from '../support/library.ts';
import { wakeAll } from '../support/site.ts';
import { recordsFor } from '../support/usual-records.ts';
import { percentile, throttle, timeInput, VISITS } from './phone.ts';

const INPUTS = Number(process.env.INPUTS ?? 20);
/** Waking every island at once, and the throttle itself, keep both cores busy for a moment that no reader would meet. */
const SETTLE_MS = 1000;
const CONTROLS = 'button:enabled, summary, select, textarea, input:enabled';
/** Controls that leave the page, or that would empty the widget being timed. */
const SKIPPED = /print|export|import|download|back ?up|copy|real dice|start (a|o)|^new\b/i;

const draw = seededDraw(Number(process.env.SEED ?? 2750));
const pick = (items) => items[draw({ count: 1, sides: items.length })[0] - 1];

/** Sets every number in a widget to ten times what it shows, or to its limit, and rolls ten times the dice. */
async function enlarge(panel) {
  for (const field of await panel.locator('.stepper input:visible').elementHandles()) {
    if (!(await field.isVisible())) continue;
    const usual = Number((await field.inputValue()).replaceAll(',', ''));
    if (!(usual > 0)) continue;
    await field.fill(String(usual * 10));
    const refusal = await field.evaluate((input) => input.closest('.field').querySelector('[role=alert]')?.textContent);
    if (refusal) await field.fill(/ to ([\d,]+)/.exec(refusal)?.[1] ?? String(usual));
  }
  for (const notation of await panel.getByLabel('Dice to roll').all()) await notation.fill('20D6');
}

/** One input to a control picked by the seed: a tap, a choice or a keystroke. Every third is the main button. */
async function timeAnyInput(panel, turn) {
  const offered = await panel.evaluateHandle(
    (within, [controls, skipped, main]) => {
      const usable = [...within.querySelectorAll(controls)].filter(
        (control) =>
          control.checkVisibility() &&
          !skipped.test((control.labels?.[0] ?? control).textContent) &&
          control.type !== 'file',
      );
      const primary = usable.filter((control) => control.matches('.primary'));
      return main && primary.length > 0 ? primary : usable;
    },
    [CONTROLS, SKIPPED, turn % 3 === 2],
  );
  const control = pick([...(await offered.getProperties()).values()]);
  if (!control) return undefined;
  const texts = await control.evaluate((element) => {
    if (element.options) return [...element.options].filter((option) => !option.disabled).map((option) => option.value);
    if (element.type === 'range') return [element.min, element.max];
    if (!['text', 'textarea'].includes(element.type)) return [];
    return [
      /\d$/.test(element.value)
        ? element.value.replace(/\d$/, (digit) => (Number(digit) + 1) % 10)
        : `${element.value}a`,
    ];
  });
  return timeInput(control, texts.length > 0 ? pick(texts) : undefined);
}

/** Times each widget of a page that is not in `done`, with the reader's records at the usual size times `scale`. */
async function timePage(page, address, scale, done) {
  await stock(page, recordsFor(address, scale));
  await page.goto(address);
  await wakeAll(page);
  const panels = page.locator('astro-island section[aria-label]:not(section section)');
  const timed = new Map();
  for (const panel of await panels.elementHandles()) {
    const title = await panel.evaluate((element) => element.ariaLabel);
    if (!done.has(title)) timed.set(title, panel);
  }
  if (timed.size === 0) return timed;
  await throttle(page);
  await page.waitForTimeout(SETTLE_MS);
  const times = new Map();
  for (const [title, panel] of timed) {
    if (scale > 1) await enlarge(panels.and(page.locator(`[aria-label="${title}"]`)).first());
    const taken = [];
    for (let turn = 0; turn < INPUTS; turn++) taken.push((await timeAnyInput(panel, turn)) ?? []);
    if (taken.flat().length > 0) times.set(title, taken.flat());
  }
  return times;
}

async function timeVisits(phone, address, scale, done, visits) {
  const pooled = new Map();
  for (let visit = 0; visit < visits; visit++) {
    const times = await phone.visit((page) => timePage(page, address, scale, done));
    if (times.size === 0) break;
    for (const [title, taken] of times) pooled.set(title, [...(pooled.get(title) ?? []), ...taken]);
  }
  return pooled;
}

const row = (page, widget, usual, large) => ({
  page,
  widget,
  median: percentile(usual, 0.5),
  p95: percentile(usual, 0.95),
  'median ×10': percentile(large, 0.5),
  'p95 ×10': percentile(large, 0.95),
});

export async function widgetTimes(phone, filter) {
  const rows = [];
  const all = { usual: [], large: [] };
  const seen = new Set();
  // Tools first: a widget is timed once, where it has most company.
  for (const address of ADDRESSES.filter((each) => filter.test(each)).toReversed()) {
    const usual = await timeVisits(phone, address, 1, seen, VISITS);
    if (usual.size === 0) continue;
    const large = await timeVisits(phone, address, 10, seen, 1);
    for (const [title, times] of usual) {
      const larger = large.get(title) ?? [];
      rows.push(row(address, title, times, larger));
      all.usual.push(...times);
      all.large.push(...larger);
      seen.add(title);
    }
  }
  return [...rows, row('all', `${all.usual.length} inputs`, all.usual, all.large)];
}
