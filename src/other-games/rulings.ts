interface Note {
  readonly title: string;
  readonly book: string;
  readonly choice: string;
  readonly reason: string;
}

/** Gives each of a game's rulings its key as its anchor, ready for `RulingNote`. */
export const rulings = <K extends string>(notes: Record<K, Note>): Record<K, Note & { id: string }> =>
  Object.fromEntries(Object.entries<Note>(notes).map(([id, note]) => [id, { id, ...note }])) as Record<
    K,
    Note & { id: string }
  >;
