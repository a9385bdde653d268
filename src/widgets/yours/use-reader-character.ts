import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Character } from '../../rules/character/character.ts';
import { showingYours } from '../../state/showing-yours.ts';
import { storedText } from '../../state/storage.ts';
import { useAwake } from '../../ui/use-awake.ts';

/** The library's key, written out so that a reader with no character never downloads the library. */
const ACTIVE_KEY = 'lazarus:active:character';

const finder = signal<typeof import('./find-character.ts')>();

/** If it cannot be fetched, the page keeps to its example. */
const fetchFinder = async (): Promise<void> => {
  finder.value = await import('./find-character.ts').catch(() => undefined);
};

/** The character that the reader last worked on or chose, whichever way the switch is set. */
export function useActiveCharacter(): Character | undefined {
  const id = useAwake() ? storedText(ACTIVE_KEY) : null;
  useLayoutEffect(() => {
    if (id && !finder.peek()) void fetchFinder();
  }, [id]);
  return id ? finder.value?.findCharacter(id) : undefined;
}

/** The active character. Undefined while asleep, if there is none, or if the reader has switched to the example. */
export function useReaderCharacter(): Character | undefined {
  const active = useActiveCharacter();
  return active && showingYours.value ? active : undefined;
}
