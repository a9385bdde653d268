import type { RuleRef } from '../../dice/working.ts';
import { capitalise } from '../../text/format.ts';

export interface GlossaryEntry {
  /** In kebab case. Its anchor on the glossary page. */
  readonly id: string;
  readonly term: string;
  /** Its abbreviations and other names. Plain plurals need no listing. */
  readonly forms: readonly string[];
  /** A plain sentence or two, with its figures drawn from the rules. */
  readonly definition: string;
  readonly rule: RuleRef;
  /**
   * The wordings that open the definition where they stand in the text. A word with an everyday sense, such as
   * "round", is left out. A capital letter must be matched, so "Strength" is marked and "strength" is not.
   */
  readonly marks: readonly string[];
}

interface Extras {
  readonly forms?: readonly string[];
  /** By default, the term and its forms. */
  readonly marks?: readonly string[];
}

/** Write `term` as it stands in mid-sentence: "wormhole", but "Agility". */
export const entry = (
  term: string,
  rule: RuleRef,
  definition: string,
  { forms = [], marks = [term, ...forms] }: Extras = {},
): GlossaryEntry => ({
  id: term.toLowerCase().replace(/[^a-z0-9]+/g, '-'),
  term: capitalise(term),
  forms,
  definition,
  rule,
  marks,
});
