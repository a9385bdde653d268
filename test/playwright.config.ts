import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/browser.ts';

const port = Number(process.env.TEST_PORT ?? 4380);

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../.cache/playwright',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A test that passes only at the second try is reported as flaky.
  retries: 1,
  reporter: 'dot',
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 360, height: 740 },
    actionTimeout: 20_000,
    serviceWorkers: 'block',
    launchOptions,
  },
  webServer: { command: `node src/cli/lazarus.ts --port ${port}`, cwd: '..', url: `http://127.0.0.1:${port}` },
});
