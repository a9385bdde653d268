import type { APIRoute } from 'astro';
import { addressOf, allPages } from '../site/contents.ts';
import { href } from '../ui/href.ts';

export const GET: APIRoute = async ({ site }) => {
  const addresses = ['/', ...(await allPages()).map(addressOf)];
  const entries = addresses.map((address) => `<url><loc>${new URL(href(address), site)}</loc></url>`);
  return new Response(
    `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${entries.join('')}</urlset>\n`,
  );
};
