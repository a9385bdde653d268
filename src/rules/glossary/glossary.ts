import { CORE_TERMS } from './core-terms.ts';
import type { GlossaryEntry } from './entry.ts';
import { SETTING_TERMS } from './setting-terms.ts';

/** Every game and setting term, in alphabetical order. */
export const GLOSSARY: readonly GlossaryEntry[] = [...CORE_TERMS, ...SETTING_TERMS].sort((a, b) =>
  a.term.localeCompare(b.term, 'en', { numeric: true }),
);
