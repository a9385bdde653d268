/** Many pages in one file. A page is the parts with these numbers, joined. */
export interface PagePack {
  readonly parts: readonly string[];
  readonly pages: Readonly<Record<string, readonly number[]>>;
}

const SHARED = /(<style>.*?<\/style>|<script>.*?<\/script>|<header class="masthead">.*?<\/header>)/s;

/** A page's styles are several sheets, each ending in a line break, and few pages have the same set. */
const sheetsIn = (part: string): string[] => (part.startsWith('<style>') ? part.split(/(?<=\n)/) : [part]);

/** Every page carries its own styles, for a fast first paint. Packed, the offline copy fetches each sheet once. */
export function packPages(pages: readonly (readonly [address: string, html: string])[]): PagePack {
  const numbers = new Map<string, number>();
  const numberOf = (part: string): number => {
    if (!numbers.has(part)) numbers.set(part, numbers.size);
    return numbers.get(part) as number;
  };
  const packed = pages.map(([address, html]) => [address, html.split(SHARED).flatMap(sheetsIn).map(numberOf)]);
  return { parts: [...numbers.keys()], pages: Object.fromEntries(packed) };
}
