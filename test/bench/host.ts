import { percentile, throttle } from './phone.ts';

const SAMPLES = 40;

/** Builds and lays out 150 paragraphs, after a pause as between taps. */
const fixedJob = (page) =>
  page.evaluate(async () => {
    await new Promise((done) => setTimeout(done, 40));
    const start = performance.now();
    const box = document.body.appendChild(document.createElement('div'));
    for (let row = 0; row < 150; row++) box.appendChild(document.createElement('p')).append(`Row ${row} ${start}`);
    box.getBoundingClientRect();
    box.remove();
    return performance.now() - start;
  });

/** A job that no change to the site can alter, to tell a slow machine from a slow widget. */
export const hostSpeed = (phone) =>
  phone.visit(async (page) => {
    await throttle(page);
    const times = [];
    for (let sample = 0; sample < SAMPLES; sample++) times.push(await fixedJob(page));
    return [{ samples: SAMPLES, median: percentile(times, 0.5), p95: percentile(times, 0.95) }];
  });
