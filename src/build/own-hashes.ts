import { createHash } from 'node:crypto';
import type { AstroIntegration } from 'astro';
import { rewritePages } from './built-files.ts';

const source = (code: string): string => ` 'sha256-${createHash('sha256').update(code).digest('base64')}'`;

/** The page with its run of styles joined, and a security policy that allows only the inline code that it holds. */
export function withOwnHashes(built: string): string {
  const page = built.replaceAll('</style><style>', '');
  const sources = (tag: string): Set<string> =>
    new Set(
      Array.from(page.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, 'gs')), ([, code = '']) => source(code)),
    );
  const scripts = sources('script');
  return page.replace(/<meta http-equiv="content-security-policy"[^>]*>/, (policy) =>
    policy
      .replace(/ 'sha256-[^']+'/g, (listed) => (scripts.has(listed) ? listed : ''))
      .replace(/style-src 'self'/, (directive) => directive + [...sources('style')].join('')),
  );
}

/** Astro lists the whole site's hashes in every page, and hashes do not compress. List it before the offline copy. */
export const ownHashes = (): AstroIntegration => ({
  name: 'own-hashes',
  hooks: {
    'astro:build:done': ({ dir }) => rewritePages(dir, withOwnHashes),
  },
});
