import type { APIRoute, GetStaticPaths } from 'astro';
import { publishedSchemas } from '../../saves/published-schemas.ts';

export const getStaticPaths: GetStaticPaths = () =>
  Object.entries(publishedSchemas()).map(([name, schema]) => ({ params: { name }, props: { schema } }));

export const GET: APIRoute = ({ props }) => new Response(`${JSON.stringify(props.schema, null, 2)}\n`);
