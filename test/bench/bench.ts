// Usage: npm run bench -- [host|bytes|opening|search|widgets|heap] [a pattern for page addresses]
import { pageBytes } from './bytes.ts';
import { heapAfterRolls } from './heap.ts';
import { hostSpeed } from './host.ts';
import { openingTimes } from './opening.ts';
import { startPhone } from './phone.ts';
import { searchTimes } from './search.ts';
import { widgetTimes } from './widgets.ts';

const PARTS = {
  host: ['A fixed job, in ms', hostSpeed],
  bytes: ['Bytes by page, in gzipped kB', pageBytes],
  opening: ['From opening a page to using its widgets, in ms', openingTimes],
  search: ['Search, in ms', searchTimes],
  widgets: ['From an input to the repaint, in ms', widgetTimes],
  heap: ['Heap', heapAfterRolls],
};

const [only, pattern = ''] = process.argv.slice(2);
if (only && !PARTS[only]) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);

const phone = await startPhone();
try {
  for (const [title, measure] of only ? [PARTS[only]] : Object.values(PARTS)) {
    console.log(title);
    console.table(await measure(phone, new RegExp(pattern)));
  }
} finally {
  await phone.stop();
}
