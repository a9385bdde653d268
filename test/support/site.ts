import { test as base, expect } from '@playwright/test';

export { expect };

/** Playwright's `test`, which also fails if any page logs an error, breaks its security policy or calls another origin. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('request', (request) => {
      const { protocol, host } = new URL(request.url());
      const from =
        request.serviceWorker()?.url() ?? (request.isNavigationRequest() ? request.url() : request.frame().url());
      if (protocol.startsWith('http') && host !== new URL(from).host) faults.push(`Request to ${request.url()}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Scrolls to the widget with this title, waits for it to wake, and gives its locator. */
export async function widget(page, title) {
  const panel = page.getByRole('region', { name: title, exact: true }).first();
  await panel.scrollIntoViewIfNeeded();
  await expect(page.locator('astro-island[data-awake]').filter({ has: panel }).first()).toBeAttached();
  return panel;
}

/** Wakes every island on the page. */
export async function wakeAll(page) {
  await page.evaluate(() => {
    for (const island of document.querySelectorAll('astro-island')) island.dispatchEvent(new Event('focusin'));
  });
  await expect(page.locator('astro-island:not([data-awake])')).toHaveCount(0);
}

/** How far the page runs past the screen's edge. Containment is lifted for this, since it would clip the evidence. */
export const sideways = (page) =>
  page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { contain: none !important }');
    document.adoptedStyleSheets.push(sheet);
    const beyond = document.documentElement.scrollWidth - innerWidth;
    document.adoptedStyleSheets.pop();
    return beyond;
  });

export const nextPaint = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** The total of every shift since the page opened. */
export async function layoutShift(page) {
  await nextPaint(page);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((total, { value }) => total + value, 0);
  });
}

export const output = (scope, name) => scope.locator(`output[name="${name}"]`);

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

export const typeIn = (scope, name, text) => scope.getByRole('textbox', { name }).fill(text);

/** Opens the fold whose title starts so. */
export const unfold = (scope, title) => scope.locator('summary', { hasText: new RegExp(`^${title}`) }).click();

/** Answers the prompts of a roll that is waiting for real dice. */
export async function giveFaces(scope, ...faces) {
  const prompt = scope.locator('.face-prompt');
  for (const face of faces) {
    await expect(prompt).toBeVisible();
    if (await prompt.getByRole('textbox').count()) {
      await prompt.getByRole('textbox').fill(String(face));
      await prompt.getByRole('textbox').press('Enter');
    } else await press(prompt, String(face));
  }
}

/** Presses a widget's roll button with real dice that show these faces. */
export async function rollFaces(scope, ...faces) {
  await scope.getByLabel('Use real dice').first().check();
  await scope.locator('.roller .primary').first().click();
  await giveFaces(scope, ...faces);
}
