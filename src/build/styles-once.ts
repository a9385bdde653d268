import type { Plugin } from 'vite';

/**
 * Keeps stylesheets out of the built scripts. Each page already holds, inline, the styles of everything that its islands
 * can load. Without this, the first `import()` on a page would fetch the styles of every widget on the site.
 */
export const stylesOnce: Plugin = {
  name: 'styles-once',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  transform: (code, id) => (/src.*\.tsx?$/.test(id) ? code.replace(/^import '.*\.css';$/gm, '') : undefined),
};
