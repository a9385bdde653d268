import type { RuleRef } from '../../dice/working.ts';
import type { HouseRuleId } from '../house-rules.ts';

/** Why a ruling is needed: two passages disagree, one has several readings, the book is silent, or it only looks odd. */
export type RulingKind = 'conflict' | 'unclear' | 'gap' | 'as-printed';

/** A decision of this site's, never of the author's. Its texts are plain sentences that draw figures from the rules. */
export interface Ruling {
  /** In kebab case. Its anchor is `#ruling-<id>`, on its rule page and on the page of rulings. */
  readonly id: string;
  /** The question that it settles, in a few words. */
  readonly title: string;
  readonly kind: RulingKind;
  /** The rule that it belongs to. */
  readonly rule: RuleRef;
  /** What the book says. */
  readonly book: string;
  /** What we chose. */
  readonly choice: string;
  readonly reason: string;
  /** For a ruling that can be switched: the switch, its short name, and the rule that holds while it is on. */
  readonly houseRule?: { readonly id: HouseRuleId; readonly name: string; readonly effect: string };
}
