import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { withOwnHashes } from '../../src/build/own-hashes.ts';

const source = (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;

const page = (...allowed) =>
  `<meta http-equiv="content-security-policy" content="default-src 'self' ${allowed.map(source).join(' ')};">` +
  '<style>a{}\n</style><script type="module">go()</script><script>unlisted()</script>';

test('a policy keeps the hashes of its own page, drops those of others, and gains none', () => {
  expect(withOwnHashes(page('b{}', 'a{}\n', 'go()', 'stop()'))).toBe(page('a{}\n', 'go()'));
});
