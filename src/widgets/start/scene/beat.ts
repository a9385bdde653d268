import type { Rule } from '../../../dice/dice.ts';
import type { Term } from '../../../dice/working.ts';
import type { Character } from '../../../rules/character/character.ts';
import type { HouseRules } from '../../../rules/house-rules.ts';
import type { Vitals } from '../../../rules/wounds/health.ts';

export interface Player {
  readonly hero: Character;
  readonly rules: HouseRules;
}

export interface Sum {
  readonly label: string;
  readonly terms: readonly Term[];
}

/** What a move did to the story, and where it goes from there. */
export interface Sequel {
  readonly told: readonly string[];
  readonly next: Beat;
}

export interface Turn extends Sequel {
  readonly verdict: string;
  readonly sums: readonly Sum[];
}

/** One thing that the player may do. A move with no odds rolls no dice. */
export interface Move {
  /** Saved games hold it. */
  readonly id: string;
  readonly name: string;
  /** The skill that it uses, or what it costs. */
  readonly note: string;
  readonly odds?: { readonly of: string; readonly chance: number; readonly sum: Sum };
  readonly rule: Rule<Turn>;
}

/** A stretch of story, and the choice that it ends on. The last has no moves. */
export interface Beat {
  readonly chapter?: { readonly title: string; readonly story: readonly string[] };
  /** The rule that the choice teaches, the first time that it comes up. */
  readonly lesson?: string;
  readonly question: string;
  readonly fighters?: readonly (Vitals & { readonly name: string })[];
  readonly patient?: Vitals;
  readonly moves: readonly Move[];
}
