import type { APIRoute } from 'astro';
import { LAZARUS_DATA } from '../../book/data/lazarus-data.ts';

export const GET: APIRoute = () => Response.json(LAZARUS_DATA);
