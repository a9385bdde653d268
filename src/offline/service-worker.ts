// Keeps one cache for each release. It can import only types: the build strips its types and fills in the list.
import type { PagePack } from '../build/page-pack.ts';

/** A file of this release, and the games whose pages need it. */
interface Listed {
  readonly url: string;
  readonly games: readonly string[];
}

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

/** The parts of a worker's scope that are used here. TypeScript cannot load its worker types beside the DOM's. */
declare const self: {
  readonly __WB_MANIFEST: readonly Listed[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  oninstall(event: Extendable): void;
  onactivate(event: Extendable): void;
  onmessage(event: Extendable & MessageEvent<{ game?: string; release?: string }>): void;
  onfetch(event: { request: Request; respondWith(response: Promise<Response>): void }): void;
};
declare const RELEASE: string;

const { scope } = self.registration;
const FILES = self.__WB_MANIFEST.map(({ url, games }) => ({ url: new URL(url, scope).href, games }));
const FAMILY = `lazarus ${scope} `;
const cacheName = FAMILY + RELEASE;
/** Fetches at a time: few enough to leave connections free for the reader. */
const LANES = 3;

const isPage = (url: string): boolean => /(\/|\.html)$/.test(url);
/** Such a name is never given to other contents, so any release's copy will do. */
const isImmutable = (url: string): boolean => url.startsWith(`${scope}_astro/`);
const filesOf = (game: string): string[] => FILES.filter(({ games }) => games.includes(game)).map(({ url }) => url);

async function download(url: string): Promise<Response> {
  const held = isImmutable(url) && (await caches.match(url));
  const response = held || (await fetch(url, { cache: isImmutable(url) ? 'default' : 'no-cache', priority: 'low' }));
  // Some hosts answer for a missing file with a page.
  if (!response.ok || response.headers.get('Content-Type')?.startsWith('text/html'))
    throw new Error(`${url} is missing`);
  return response;
}

/** A game's pages come in one file, named after the release, so a deployment half-way through cannot mix them. */
async function unpackPages(game: string, cache: Cache): Promise<void> {
  const { parts, pages }: PagePack = await (await download(`${scope}_astro/offline-${RELEASE}/${game}.json`)).json();
  const headers = { 'Content-Type': 'text/html; charset=utf-8' };
  for (const [address, numbers] of Object.entries(pages)) {
    await cache.put(scope + address, new Response(numbers.map((at) => parts[at]).join(''), { headers }));
  }
}

/** Fetches what the cache lacks of a game. Pages come last, so a page is never held without its code. */
async function keep(game: string): Promise<void> {
  const cache = await caches.open(cacheName);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = filesOf(game).filter((url) => !held.has(url));
  const queue = wanted.filter((url) => !isPage(url));
  const lane = async (): Promise<void> => {
    for (let url = queue.pop(); url; url = queue.pop()) await cache.put(url, await download(url));
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  if (wanted.some(isPage)) await unpackPages(game, cache);
}

async function install(): Promise<void> {
  for (const game of new Set(FILES.flatMap(({ games }) => games))) {
    if (game === 'lazarus' || (await caches.match(`${scope}other-games/${game}/`))) await keep(game);
  }
  // Nothing reloads: open pages carry on with their own release's files, and the next page is of this one.
  await self.skipWaiting();
}

/** Call it only for a page of this release. If that is the one page open, no other release can be needed. */
async function dropOtherReleases(): Promise<void> {
  if ((await self.clients.matchAll()).length > 1 || self.registration.installing || self.registration.waiting) return;
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== cacheName) await caches.delete(name);
}

async function pageAt(url: URL, request: Request): Promise<Response> {
  const address = url.origin + url.pathname.replace(/\/index\.html$/, '/');
  const held = await caches.match(address, { cacheName });
  if (held) return held;
  if (await caches.match(`${address}/`, { cacheName })) return Response.redirect(`${address}/${url.search}`);
  return fetch(request).catch(async () => {
    const exists = FILES.some((file) => file.url === address);
    const notice = await caches.match(scope + (exists ? 'offline/' : '404.html'), { cacheName });
    return notice
      ? new Response(notice.body, { status: exists ? 503 : 404, headers: notice.headers })
      : Response.error();
  });
}

async function fileAt({ origin, pathname }: URL, request: Request): Promise<Response> {
  const address = origin + pathname;
  return (await caches.match(address, isImmutable(address) ? {} : { cacheName })) ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(install());

self.onactivate = (event) => event.waitUntil(self.clients.claim());

self.onmessage = (event) => {
  const { game = 'lazarus', release } = event.data;
  const answer = async (): Promise<void> => {
    const [{ status }] = await Promise.allSettled([Promise.all([...new Set(['lazarus', game])].map(keep))]);
    if (release === RELEASE) await dropOtherReleases();
    event.source?.postMessage(status === 'fulfilled');
  };
  event.waitUntil(answer());
};

self.onfetch = (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  event.respondWith((request.mode === 'navigate' ? pageAt : fileAt)(new URL(request.url), request));
};
