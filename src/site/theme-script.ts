export const THEME_KEY = 'lazarus:theme';

/** Runs before the first paint, so that a chosen theme never flashes. The site's config lists its hash in the CSP. */
export const THEME_SCRIPT = `try{document.documentElement.dataset.theme=localStorage["${THEME_KEY}"]||""}catch{}`;
