import { CHARACTER_TERMS } from './character-terms.ts';
import { CONFLICT_TERMS } from './conflict-terms.ts';
import { CORE_TERMS } from './core-terms.ts';
import type { GlossaryEntry } from './entry.ts';
import { MACHINE_TERMS } from './machine-terms.ts';
import { SETTING_TERMS } from './setting-terms.ts';

/** Every game and setting term, in alphabetical order. */
export const GLOSSARY: readonly GlossaryEntry[] = [
  SETTING_TERMS,
  CHARACTER_TERMS,
  CORE_TERMS,
  CONFLICT_TERMS,
  MACHINE_TERMS,
]
  .flat()
  .sort((a, b) => a.term.localeCompare(b.term, 'en', { numeric: true }));
