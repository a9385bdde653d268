import type { Character } from '../../rules/character/character.ts';
import { KIND } from '../../saves/character-schema.ts';
import { useActive } from '../../state/library.ts';
import { tabSignal } from '../../state/tab-signal.ts';

/** The one switch between the reader's numbers and the book's example, for every panel and widget. */
export const showingYours = tabSignal('showing-yours', true);

/** The active character. Undefined while asleep, if there is none, or if the reader has switched to the example. */
export function useReaderCharacter(): Character | undefined {
  const active = useActive(KIND);
  return active && showingYours.value ? active.data : undefined;
}
