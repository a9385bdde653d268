import { expect, test, wakeAll } from '../support/site.ts';

/** Holds back each script that `hold` matches. It gives their names, and a way to wake the page and list any more. */
async function holdScripts(page, hold) {
  const held = [];
  const later = [];
  let released = false;
  await page.route('**/_astro/*.js', (route) => {
    const name = /(\w[\w-]*)\.[^./]+\.js$/.exec(route.request().url())[1];
    if (released) later.push(name);
    return released || !hold(name) ? route.continue() : void held.push({ name, route });
  });
  return {
    held: () => held.map(({ name }) => name),
    async fetchedAfter() {
      released = true;
      for (const { route } of held) await route.continue();
      await expect(page.locator('astro-island[data-awake]').first()).toBeAttached();
      return later;
    },
  };
}

for (const address of ['/', '/tools/attack/', '/tools/character/', '/tools/starship/', '/tools/encounter/']) {
  test(`${address} asks for all of its code at once, in a few files`, async ({ page }) => {
    const scripts = await holdScripts(page, (name) => name !== 'Shell');
    await page.goto(address, { waitUntil: 'commit' });
    await expect(page.locator('#contents')).toBeAttached();
    await expect.poll(scripts.held).toEqual(expect.arrayContaining(['preact', 'kit', 'client']));
    expect(scripts.held().length).toBeLessThanOrEqual(10);
    expect(await scripts.fetchedAfter()).toEqual([]);
  });
}

test('a widget on a rule page asks for the rest of its code in one round', async ({ page }) => {
  const islands = ['Shell', 'client', 'AttackResolver', 'HitLocation', 'YourDefences'];
  const scripts = await holdScripts(page, (name) => !islands.includes(name));
  await page.goto('/rules/ranged-combat/');
  await page.locator('astro-island[component-export=AttackResolver]').dispatchEvent('focusin');
  await expect.poll(scripts.held).toEqual(expect.arrayContaining(['resolver', 'kit', 'storage']));
  expect(await scripts.fetchedAfter()).toEqual([]);
  await wakeAll(page);
});
