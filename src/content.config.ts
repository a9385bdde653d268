import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { PART_IDS } from './site/parts.ts';

export const collections = {
  book: defineCollection({
    loader: glob({ pattern: '**/*.mdx', base: './content' }),
    schema: z.strictObject({
      title: z.string(),
      /** Stands under the title, and describes the page to search engines. */
      description: z.string().max(220),
      part: z.enum(PART_IDS),
      order: z.number(),
      /** The original's section number, such as "3.5". */
      section: z.string().optional(),
      /** Gives the page the room of the contents rail too. */
      wide: z.boolean().default(false),
      /** On the front page of another game: whose it is, for the foot of each of its pages. */
      credit: z.string().optional(),
    }),
  }),
};
