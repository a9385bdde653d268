import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import sirv from 'sirv';
import { test as base } from './site.ts';

const SOURCES = ['src', 'content', 'public', 'astro.config.mjs', 'package.json', 'package-lock.json', 'tsconfig.json'];

export const ASTRO = resolve('node_modules/astro/bin/astro.mjs');

/** A copy of the sources in a temporary folder, which can be changed and built without touching the checkout. */
function copyProject() {
  const root = mkdtempSync(join(tmpdir(), 'lazarus-'));
  for (const source of SOURCES) cpSync(source, join(root, source), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  return {
    root,
    /** Builds it, and gives the folder of the site. */
    async build(settings = {}) {
      const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', ...settings };
      await promisify(execFile)(process.execPath, [ASTRO, 'build'], { cwd: root, env, maxBuffer: 1e8 });
      return join(root, 'dist');
    },
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
}

/** A static host on a free port. Change its `folder` to publish another build, or set `down` to cut the network. */
async function startHost() {
  const host = { folder: 'dist', base: '/', down: false, requests: [] };
  const server = createServer((request, response) => {
    if (host.down) return request.destroy();
    host.requests.push(request.url);
    const missing = () =>
      response.writeHead(404, { 'Content-Type': 'text/html' }).end(readFileSync(join(host.folder, '404.html')));
    if (!request.url.startsWith(host.base)) return missing();
    request.url = request.url.slice(host.base.length - 1);
    // With no HTTP cache, whatever works offline was kept by the worker.
    response.setHeader('Cache-Control', 'no-store');
    sirv(host.folder, { dev: true })(request, response, missing);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return Object.assign(host, {
    at: (address) => `http://127.0.0.1:${server.address().port}${host.base}${address.slice(1)}`,
    stop: () => server.close().closeAllConnections(),
  });
}

export const test = base.extend({
  serviceWorkers: 'allow',
  host: async ({ context: _ }, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  project: async ({ context: _ }, use) => {
    const project = copyProject();
    await use(project);
    project.remove();
  },
});
