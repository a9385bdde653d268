import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';
import { rewritePages } from './built-files.ts';
import { type ImportGraph, loadedWith } from './import-graph.ts';

const PRELOADED = /<astro-island [^>]*&quot;value&quot;:&quot;preload&quot;[^>]*>/g;

/** The page with a link, after its text, to each script that an island marked `client:near="preload"` needs. */
function withPreloads(page: string, graph: ImportGraph, base: string): string {
  const islands = page.match(PRELOADED)?.join('') ?? '';
  const files = Array.from(islands.matchAll(/-url="([^"]+)"/g), ([, url = '']) => url.slice(base.length));
  const links = [...new Set(files.flatMap((file) => [...loadedWith(file, graph)]))]
    .filter((file) => !page.includes(`src="${base}${file}"`))
    .map((file) => `<link rel="modulepreload" href="${base}${file}">`);
  return page.replace('</body>', `${links.join('')}</body>`);
}

/** Fetches the code of an island that opens its page while the page is still parsed. List it before the offline copy. */
export function preloadIslands(): AstroIntegration {
  let graph: ImportGraph = {};
  let base = '/';
  const keepGraph: Plugin = {
    name: 'keep-import-graph',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle(_options, bundle) {
      graph = bundle as ImportGraph;
    },
  };
  return {
    name: 'preload-islands',
    hooks: {
      'astro:config:setup': ({ config, updateConfig }) => {
        base = config.base;
        updateConfig({ vite: { plugins: [keepGraph] } });
      },
      'astro:build:done': ({ dir }) => rewritePages(dir, (page) => withPreloads(page, graph, base)),
    },
  };
}
