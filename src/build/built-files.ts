import { globSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The text of every file under a folder, by its path from there with forward slashes. */
export const builtFiles = (folder: string): Map<string, string> =>
  new Map(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [relative(folder, file).replaceAll(sep, '/'), readFileSync(file, 'utf8')]),
  );

export function rewritePages(dir: URL, rewrite: (html: string) => string): void {
  const folder = fileURLToPath(dir);
  for (const path of globSync('**/*.html', { cwd: folder })) {
    writeFileSync(join(folder, path), rewrite(readFileSync(join(folder, path), 'utf8')));
  }
}
