import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((file) => existsSync(file));

const run = (command, ...args) =>
  execFileSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });

function installByApt() {
  console.log('No Chromium found. Installing it with apt.');
  try {
    run('apt-get', 'update');
    run('apt-get', 'install', '-y', '--no-install-recommends', 'chromium', 'fonts-liberation');
  } catch {
    console.log('apt could not install Chromium.');
  }
  return onPath('chromium');
}

function installByPlaywright() {
  console.log('No Chromium found. Installing it with Playwright.');
  run(process.execPath, 'node_modules/@playwright/test/cli.js', 'install', 'chromium');
  return chromium.executablePath();
}

function provideChromium() {
  const named = process.env.CHROMIUM;
  if (named) {
    const file = existsSync(named) ? named : onPath(named);
    if (!file) throw new Error(`CHROMIUM is "${named}", but there is no such program.`);
    return file;
  }
  const found = onPath(...NAMES) ?? [chromium.executablePath()].find((file) => existsSync(file));
  return found ?? (process.getuid?.() === 0 && onPath('apt-get') ? installByApt() : undefined) ?? installByPlaywright();
}

/** Launch options for a Chromium that is installed first if need be. */
export const launchOptions = {
  executablePath: provideChromium(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic', '--disable-gpu'],
};
