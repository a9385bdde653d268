import {
  type Envelope,
  FORMAT,
  type Kind,
  type KindRef,
  newId,
  readJson,
  restore,
  versionOf,
} from '../saves/envelope.ts';
import type { Reading } from '../text/reading.ts';
import { useAwake } from '../ui/use-awake.ts';
import { RECORDS, refresh, store, storedKeys, storedText } from './storage.ts';

export const recordKey = (kind: string, id: string): string => `${RECORDS}${kind}:${id}`;

export const activeKey = (kind: string): string => `lazarus:active:${kind}`;

/** Each text is checked once, and its data stays the same object until the text changes. */
const restored = new Map<string, { readonly text: string; readonly reading: Reading<Envelope> }>();

/** One record, or why it cannot be read, or undefined if there is none. */
export function readRecord<T>(kind: KindRef<T>, id: string): Reading<Envelope<T>> | undefined {
  const key = recordKey(kind.id, id);
  const text = storedText(key);
  if (text === null) return undefined;
  if (restored.get(key)?.text !== text) {
    const json = readJson(text);
    const reading = json.ok ? restore(json.value, kind) : json;
    restored.set(key, { text, reading: reading.ok ? { ok: true, value: { ...reading.value, id } } : reading });
  }
  return restored.get(key)?.reading as Reading<Envelope<T>>;
}

export function findRecord<T>(kind: KindRef<T>, id: string | null): Envelope<T> | undefined {
  const reading = id ? readRecord(kind, id) : undefined;
  return reading?.ok ? reading.value : undefined;
}

export function writeRecord<T>(envelope: Envelope<T>): Envelope<T> {
  const key = recordKey(envelope.kind, envelope.id);
  const text = JSON.stringify(envelope);
  restored.set(key, { text, reading: { ok: true, value: envelope } });
  store({ [key]: text });
  return envelope;
}

/** A new record that is not in the library. */
export const wrap = <T>(kind: Kind<T>, data: T): Envelope<T> => ({
  format: FORMAT,
  kind: kind.id,
  version: versionOf(kind),
  id: newId(),
  saved: Date.now(),
  data,
});

/** Asks the browser not to evict the library when it is short of room. */
export const askToPersist = (): void => void navigator.storage?.persist?.().catch(() => false);

export function addRecord<T>(kind: Kind<T>, data: T): Envelope<T> {
  askToPersist();
  return writeRecord(wrap(kind, data));
}

/** Changes a record as it stands in storage now, whichever tab last wrote it. Gives undefined if it has gone. */
export function updateRecord<T>(kind: Kind<T>, id: string, update: (data: T) => T): Envelope<T> | undefined {
  refresh([recordKey(kind.id, id)]);
  const before = findRecord(kind, id);
  if (!before) return undefined;
  const data = update(before.data);
  return data === before.data ? before : writeRecord({ ...before, saved: Date.now(), data });
}

/** The record of this kind that the reader last worked on or chose. It reads no other. */
export const useActive = <T>(kind: Kind<T>): Envelope<T> | undefined =>
  useAwake() ? findRecord(kind, storedText(activeKey(kind.id))) : undefined;

/** Every readable record of a kind. */
export function recordsOf<T>(kind: KindRef<T>): Envelope<T>[] {
  const prefix = recordKey(kind.id, '');
  return storedKeys(prefix).flatMap((key) => findRecord(kind, key.slice(prefix.length)) ?? []);
}

/** The same for an island, latest first. */
export const useSaved = <T>(kind: Kind<T>): readonly Envelope<T>[] =>
  useAwake() ? recordsOf(kind).sort((a, b) => b.saved - a.saved) : [];
