import type { AstroIntegration } from 'astro';

/** Registers `client:near`, which every widget uses. */
export const nearDirective = (): AstroIntegration => ({
  name: 'near-directive',
  hooks: {
    'astro:config:setup': ({ addClientDirective }) =>
      addClientDirective({ name: 'near', entrypoint: './src/site/client-near.ts' }),
  },
});
