/** Something that a draft gets wrong, in the game's words, with the address of the rule that it breaks. */
export interface Problem {
  readonly text: string;
  readonly rule: `/${string}`;
}
