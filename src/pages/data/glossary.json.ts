import type { APIRoute } from 'astro';
import { GLOSSARY } from '../../rules/glossary/glossary.ts';

/** What the definition cards show: only the terms that the text can mark. */
export const GET: APIRoute = () =>
  Response.json(
    GLOSSARY.filter(({ marks }) => marks.length > 0).map(({ id, term, definition, rule }) => ({
      id,
      term,
      definition,
      rule,
    })),
  );
