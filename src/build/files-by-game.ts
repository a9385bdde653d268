import { basename } from 'node:path/posix';

export type GamesByFile = ReadonlyMap<string, ReadonlySet<string>>;

/** What no reader needs with the network down. Firefox asks for the smaller icon with every page. */
const ONLINE_ONLY = /^(sitemap\.xml|sw\.js|icon-512\.png)$/;

function ownerOf(path: string): string | undefined {
  const game = /^(?:other-games|_astro\/search-\w+)\/([^/]+)\//.exec(path)?.[1];
  return game ?? (path.startsWith('_astro/') || ONLINE_ONLY.test(path) ? undefined : 'lazarus');
}

/**
 * The games that need each built file. Pages and indexes belong to the game in their path. Code, styles and fonts
 * belong to every game whose pages lead to them, however indirectly.
 */
export function gamesByFile(files: ReadonlyMap<string, string>): GamesByFile {
  const bundled = new Map(
    [...files.keys()].filter((path) => /^_astro\/[^/]+$/.test(path)).map((path) => [basename(path), path]),
  );
  const games = new Map<string, Set<string>>();
  const need = (path: string, game: string): void => {
    const known = games.get(path) ?? new Set();
    if (known.has(game)) return;
    games.set(path, known.add(game));
    if (!/\.(html|js|css)$/.test(path)) return;
    for (const [, name = ''] of files.get(path)?.matchAll(/\/([\w.@-]+\.\w+)(?=["'`)?])/g) ?? []) {
      const file = bundled.get(name);
      if (file) need(file, game);
    }
  };
  for (const path of files.keys()) {
    const game = ownerOf(path);
    if (game) need(path, game);
  }
  return games;
}
