import type { JSX } from 'preact';
import { type Formula, writeFormula } from '../dice/formula.ts';
import { readNotation } from '../dice/notation.ts';

/** Dice notation in the text that rolls when tapped. The page's own script answers it, so it needs no island. */
export function Roll({ of }: { readonly of: Formula | string }): JSX.Element {
  const written = typeof of === 'string' ? of : writeFormula(of);
  if (import.meta.env.SSR && !readNotation(written).ok) throw new Error(`"${written}" is not dice notation`);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a line may break after a real button, and strand a full stop
    <span role="button" tabIndex={0} class="roll" data-roll={written} title="Roll">
      {written}
    </span>
  );
}
