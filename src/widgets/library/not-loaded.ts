export const NOT_LOADED = 'That did not load. Check your connection and reload the page.';
