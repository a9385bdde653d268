import { HOUSE_RULES_KEY } from '../state/house-rules-key.ts';

export const THEME_KEY = 'lazarus:theme';

/**
 * Runs before the first paint, so that neither a chosen theme nor a house rule's notice flashes in, and again whenever
 * another tab or page may have changed them.
 */
export const THEME_SCRIPT = `(onstorage=onpageshow=()=>{try{let d=document.documentElement.dataset;d.theme=localStorage["${THEME_KEY}"]||"";d.house=localStorage["${HOUSE_RULES_KEY}"]||""}catch{}})()`;
