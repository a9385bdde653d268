import { ADDRESSES } from '../support/addresses.ts';
import { stock } from '../support/library.ts';
import { wakeAll } from '../support/site.ts';
import { recordsFor } from '../support/usual-records.ts';
import { budgetOf, weigh } from '../support/weight.ts';

async function weighPage(page, address) {
  const weight = weigh(page);
  await page.goto(address);
  const firstView = await weight();
  await wakeAll(page);
  return [firstView, await weight()].map((kB) => Number(kB.toFixed(1)));
}

export async function pageBytes(phone, filter) {
  const rows = [];
  for (const address of ADDRESSES.filter((each) => filter.test(each))) {
    const [firstView, awake] = await phone.visit((page) => weighPage(page, address));
    const [, saved] = await phone.visit(async (page) => {
      await stock(page, recordsFor(address, 1));
      return weighPage(page, address);
    });
    rows.push({
      page: address,
      'first view': firstView,
      awake,
      budget: budgetOf(address).awake,
      'awake, with a save': saved,
    });
  }
  return rows;
}
