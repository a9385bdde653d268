import { batch, type Signal, signal } from '@preact/signals';
import { clearAlert, raiseAlert } from './storage-alert.ts';

/** How the key of every record starts. */
export const RECORDS = 'lazarus:record:';

const watched = new Map<string, Signal<string | null>>();
/** What the browser refused to store. It stands in for the stored text, and is tried again at every write. */
const refused = new Map<string, string | null>();
const keysChanged = signal(0);

function read(key: string): string | null {
  const held = refused.get(key);
  if (held !== undefined) return held;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Catches up with what other tabs have written. */
export function refresh(keys: Iterable<string> = watched.keys()): void {
  batch(() => {
    for (const key of keys) {
      const text = watched.get(key);
      if (text) text.value = read(key);
    }
    keysChanged.value++;
  });
}

/** The text under a key of local storage. A component that reads it follows every change, in any tab. */
export function storedText(key: string): string | null {
  const text = watched.get(key) ?? signal(read(key));
  watched.set(key, text);
  return text.value;
}

/** The keys that start so. A component that reads them follows every change, in any tab. */
export function storedKeys(prefix: string): string[] {
  void keysChanged.value;
  const keys = new Set(refused.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Blocked storage holds nothing.
  }
  return [...keys].filter((key) => key.startsWith(prefix) && refused.get(key) !== null);
}

/** Whether all that this page has written is safely in storage. */
export const allStored = (): boolean => refused.size === 0;

/** Writes each text at once, or removes its key for null. If the browser refuses, the page carries on and says so. */
export function store(texts: Readonly<Record<string, string | null>>): void {
  const troubled = !allStored();
  for (const [key, text] of Object.entries(texts)) refused.set(key, text);
  let failure: unknown;
  // Removals go first, since they make room. That room is for their own write, not for an older one.
  const rank = ([key, text]: [string, string | null]): number => (text === null ? 0 : key in texts ? 1 : 2);
  for (const [key, text] of [...refused].sort((a, b) => rank(a) - rank(b))) {
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      refused.delete(key);
    } catch (error) {
      failure = error;
    }
  }
  refresh(Object.keys(texts));
  if (failure) {
    raiseAlert((failure as Error).name === 'QuotaExceededError' ? 'full' : 'blocked');
    // The banner can be dismissed, and any link would then lose the changes without a word.
    globalThis.onbeforeunload = (leaving) => void (allStored() || leaving.preventDefault());
  } else if (troubled) clearAlert();
}

if (typeof window === 'object') {
  addEventListener('storage', ({ key, storageArea }) => {
    if (storageArea !== localStorage) return;
    const ours = key && refused.get(key);
    if (key && refused.delete(key) && ours && key.startsWith(RECORDS)) {
      // Another tab has saved a record that this one could not. Both versions are kept.
      store({ [`${key}-${Date.now().toString(36)}`]: ours });
    }
    refresh(key ? [key] : undefined);
  });
  // A page revived by going back has missed every event since it was left.
  addEventListener('pageshow', ({ persisted }) => persisted && refresh());
}
