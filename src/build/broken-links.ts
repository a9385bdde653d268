import { parse } from 'node-html-parser';

/** Addresses that scripts hold as literals: the rule behind each term of a working, and the links of widgets. */
const RULE_REFERENCE =
  /["'`](\/(?:start|setting|rules|reference|tools|library|other-games)\/(?:[a-z0-9-]+\/)*(?:#[a-z0-9-]+)?)["'`]/g;

/**
 * What is wrong with the links of a built site, a line each. `files` maps each path below the site's root, such as
 * "rules/dice/index.html", to its text.
 */
export function brokenLinks(files: ReadonlyMap<string, string>, base: string): string[] {
  const problems: string[] = [];
  const anchors = new Map<string, Set<string>>();
  const links: (readonly [from: string, address: string])[] = [];

  for (const [path, text] of files) {
    if (path.endsWith('.html')) {
      const page = parse(text);
      const ids = new Set<string>();
      for (const { id } of page.querySelectorAll('[id]')) {
        if (ids.has(id)) problems.push(`${path}: two elements have the id "${id}"`);
        ids.add(id);
      }
      anchors.set(path, ids);
      for (const link of page.querySelectorAll('[href], [src]')) {
        links.push([path, link.getAttribute('href') ?? link.getAttribute('src') ?? '']);
      }
    } else if (/\.js(on)?$/.test(path)) {
      for (const [, address = ''] of text.matchAll(RULE_REFERENCE)) links.push([path, base + address.slice(1)]);
    }
  }

  const root = new URL(base, 'https://site.invalid');
  for (const [from, address] of links) {
    const { origin, pathname, hash } = new URL(address, new URL(from, root));
    if (origin !== root.origin) continue;
    const path = pathname.slice(base.length).replace(/(^|\/)$/, '$1index.html');
    if (!pathname.startsWith(base)) problems.push(`${from}: ${address} lacks the base path; pass it through href()`);
    else if (!files.has(path)) problems.push(`${from}: no page at ${address} (addresses end with a slash)`);
    else if (hash && !anchors.get(path)?.has(hash.slice(1))) problems.push(`${from}: no such anchor: ${address}`);
  }
  return [...new Set(problems)];
}
