import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '../support/site.ts';

const COMMAND = 'src/cli/lazarus.ts';
const run = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });

test('the command serves the site with its cache headers, and says when its port is taken', async () => {
  const server = spawn(process.execPath, [COMMAND, '--port', '0']);
  try {
    const [, port] = /localhost:(\d+)/.exec(String(await once(server.stdout, 'data')));
    const page = await fetch(`http://127.0.0.1:${port}/rules/dice/`);
    expect(page.headers.get('cache-control')).toBe('no-cache');
    expect(page.headers.get('content-encoding')).toBe('gzip');
    const [script] = /\/_astro\/[^"]+\.js/.exec(await page.text());
    expect((await fetch(`http://127.0.0.1:${port}${script}`)).headers.get('cache-control')).toContain('immutable');
    expect(run('--port', port)).toMatchObject({ status: 1, stderr: expect.stringContaining(`Port ${port} is in use`) });
  } finally {
    server.kill();
  }
});

test('the command explains a bad option', () => {
  expect(run('--port', 'many')).toMatchObject({ status: 1, stderr: expect.stringContaining('whole number') });
  expect(run('--prot')).toMatchObject({ status: 1, stderr: expect.stringContaining('Usage') });
});
