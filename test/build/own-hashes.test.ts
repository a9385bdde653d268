import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { withOwnHashes } from '../../src/build/own-hashes.ts';

const sources = (codes) =>
  codes.map((code) => ` 'sha256-${createHash('sha256').update(code).digest('base64')}'`).join('');

const policy = ({ scripts = [], styles = [] }) =>
  `<meta http-equiv="content-security-policy" content="script-src 'self'${sources(scripts)};style-src 'self'${sources(styles)};">`;

test('a policy keeps the scripts of its own page, drops those of others, and gains none', () => {
  const body = '<script type="module">go()</script><script>unlisted()</script>';
  expect(withOwnHashes(policy({ scripts: ['go()', 'stop()'] }) + body)).toBe(policy({ scripts: ['go()'] }) + body);
});

test('neighbouring styles are joined under one hash', () => {
  const built = `${policy({ styles: ['a{}\n', 'b{}', 'c{}', 'd{}'] })}<style>a{}\n</style><style>b{}</style><p><style>c{}</style>`;
  expect(withOwnHashes(built)).toBe(
    `${policy({ styles: ['a{}\nb{}', 'c{}'] })}<style>a{}\nb{}</style><p><style>c{}</style>`,
  );
});
