import { satteri, satteriHeadingIdsPlugin } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';
import { CHUNK_GROUPS, scriptName } from './src/build/chunks.ts';
import { hoistImports } from './src/build/hoist-imports.ts';
import { leanPreload } from './src/build/lean-preload.ts';
import { linkCheck } from './src/build/link-check.ts';
import { nearDirective } from './src/build/near-directive.ts';
import { offlineCopy } from './src/build/offline-copy.ts';
import { ownCopy } from './src/build/own-copy.ts';
import { ownHashes } from './src/build/own-hashes.ts';
import { preloadIslands } from './src/build/preload-islands.ts';
import { basedLinks, headingLinks, sectionHeadings } from './src/build/prose-plugins.ts';
import { releaseOf } from './src/build/release.ts';
import { searchFiles } from './src/build/search/search-files.ts';
import { stylesOnce } from './src/build/styles-once.ts';
import { termLinks } from './src/build/term-links.ts';
import { GLOSSARY } from './src/rules/glossary/glossary.ts';

const home = new URL(process.env.SITE_URL || 'http://localhost:4321/');
const base = home.pathname.replace(/\/?$/, '/');
const release = releaseOf(home.href);

export default defineConfig({
  site: home.origin,
  base,
  trailingSlash: 'always',
  cacheDir: './.cache/astro',
  devToolbar: { enabled: false },
  // A linked stylesheet would put a second round trip before the first paint.
  build: { inlineStylesheets: 'always' },
  markdown: {
    syntaxHighlight: false,
    processor: satteri({
      hastPlugins: [
        sectionHeadings,
        satteriHeadingIdsPlugin(),
        headingLinks,
        basedLinks(base),
        termLinks(GLOSSARY, base),
      ],
    }),
  },
  security: {
    csp: {
      directives: [
        "default-src 'self'",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
      ],
      scriptDirective: {
        resources: ["'self'", "'wasm-unsafe-eval'"],
      },
    },
  },
  integrations: [
    mdx(),
    preact(),
    nearDirective(),
    preloadIslands(),
    ownHashes(),
    searchFiles(release),
    offlineCopy(release),
    linkCheck(),
  ],
  vite: {
    cacheDir: '.cache/vite',
    define: { 'import.meta.env.RELEASE': JSON.stringify(release) },
    plugins: [stylesOnce, ownCopy, hoistImports, leanPreload()],
    environments: {
      client: {
        build: {
          rolldownOptions: {
            output: { codeSplitting: { groups: CHUNK_GROUPS }, entryFileNames: scriptName, chunkFileNames: scriptName },
          },
        },
      },
    },
    build: { cssTarget: ['chrome123', 'firefox128', 'safari17.5'] },
  },
});
