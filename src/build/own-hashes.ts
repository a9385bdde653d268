import { createHash } from 'node:crypto';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

/** The page, its security policy allowing only the inline styles and scripts that it holds. */
export function withOwnHashes(page: string): string {
  const inline = page.matchAll(/<(style|script)\b[^>]*>(.*?)<\/\1>/gs);
  const own = new Set(Array.from(inline, ([, , code = '']) => createHash('sha256').update(code).digest('base64')));
  return page.replace(/<meta http-equiv="content-security-policy"[^>]*>/, (policy) =>
    policy.replace(/ 'sha256-([^']+)'/g, (source, hash) => (own.has(hash) ? source : '')),
  );
}

/** Astro lists the whole site's hashes in every page, and hashes do not compress. List it before the offline copy. */
export const ownHashes = (): AstroIntegration => ({
  name: 'own-hashes',
  hooks: {
    'astro:build:done': ({ dir }) => {
      for (const path of globSync('**/*.html', { cwd: fileURLToPath(dir) })) {
        const file = join(fileURLToPath(dir), path);
        writeFileSync(file, withOwnHashes(readFileSync(file, 'utf8')));
      }
    },
  },
});
