#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import compression from '@polka/compression';
import sirv from 'sirv';

const USAGE = `Serves the Lazarus rulebook.

Usage: lazarus [--port <number>] [--host]

  --port   The port to listen on (default 4321; 0 picks a free one)
  --host   Let other devices on your network open the site too
  --help   Show this text`;

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

function readOptions(): { port: string; host?: boolean; help?: boolean } {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', short: 'p', default: '4321' },
        host: { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return stop(`${(error as Error).message}\n\n${USAGE}`);
  }
}

function serve(port: number, shared: boolean): void {
  // This file runs from src/cli in a checkout and from .cli/bin in a package: the site is two folders up from both.
  const site = fileURLToPath(new URL('../../dist/', import.meta.url));
  if (!existsSync(`${site}404.html`)) stop('The site is not built. Run "npm run build" first.');
  const missing = readFileSync(`${site}404.html`);
  const files = sirv(site, {
    etag: true,
    setHeaders: (response, path) => {
      response.setHeader('Cache-Control', path.startsWith('/_astro/') ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
    onNoMatch: (_request, response) =>
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(missing),
  });

  const compress = compression();
  const server = createServer((request, response) => compress(request, response, () => files(request, response)));
  server.on('error', (error: NodeJS.ErrnoException) =>
    stop(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop the program that has it, or choose another with --port.`
        : `Cannot listen on port ${port}: ${error.message}`,
    ),
  );
  server.listen(port, shared ? '0.0.0.0' : '127.0.0.1', () => {
    const given = (server.address() as AddressInfo).port;
    console.log(`Lazarus is at http://localhost:${given}/`);
    for (const { family, internal, address } of shared
      ? Object.values(networkInterfaces()).flatMap((all = []) => all)
      : []) {
      if (family === 'IPv4' && !internal) console.log(`On your network: http://${address}:${given}/`);
    }
  });
}

const { port, host = false, help } = readOptions();
if (help) console.log(USAGE);
else if (/^\d+$/.test(port) && Number(port) <= 65535) serve(Number(port), host);
else stop(`--port needs a whole number from 0 to 65535, not "${port}".`);
